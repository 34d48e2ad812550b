#include "core/pc8001/screen/ContentSprites.h"

#include "core/pc8001/screen/WallSprites.h"

namespace meikyu::pc8001 {
namespace {

/// The left halves of a warp, a chest and a ladder down, side by side, in four sizes.
// clang-format off
constexpr std::array lowArt{
    R"(
        ............ ............ ........#...
        .......#.... ....######## ........#...
        ...#...#.... ...#.#...... ........####
        ...#........ ..#..#...... ........#...
        .........#.. ..########## ........#...
        .....#...#.. ..#..#....## ........####
        ............ ..#..#....#. ....#####...
        ......###### ..#..#....## ...#....#...
        ...###...... ..#..#...... ...#....####
        .##.....#### ..#..#...... ..#.....#...
        ...###...... ..########## ..#.........
        ......###### ..##........ .###########)",
    R"(
        .....#.. ........ .....#..
        ..#..#.. ...##### .....###
        ..#..... ..#..... .....#..
        ........ ..###### .....###
        ...##### ..#....# ..####..
        .##..... ..#..... .#...###
        .##..... ..###### .#......
        ...##### ........ ########)",
    R"(
        .... .... ....
        ..#. .... ..#.
        ..#. .### ..##
        .... #... ..#.
        ..## #### ..##
        ##.. #..# #.#.
        ..## #### ####
        .... .... ....)",
    R"(
        ..#. ..## ..#.
        ..## .#.. ..##
        .#.. .### ..#.
        ..## .### .###)",
};
// clang-format on

/// Which of those a cell shows, and from which row.
struct LowPlace {
    int size;
    int firstRow;
};

constexpr std::array<LowPlace, screenField.depth> lowPlaces{
    {{0, 11}, {0, 9}, {1, 8}, {2, 7}, {3, 7}}};
constexpr LowPlace placeAtTheEdge{1, 10};

/// Half the width of a cell, at its middle.
int halfWidthInside(int depth)
{
    // The party's own cell is seen only from just before its far side.
    constexpr int ownCell = 44;
    return depth == 0 ? ownCell : (halfWidthAt(depth - 1) + halfWidthAt(depth)) / 2;
}

int middleOf(Slot slot)
{
    return 2 * slot.lane * halfWidthInside(slot.depth);
}

/// In the row after the party's, the middle of the next lane is just out of the picture. What
/// stands there is drawn a size smaller, at the edge.
bool isAtTheEdge(Slot slot)
{
    return slot.depth == 1 && slot.lane == 1;
}

void setBothSides(Dots& dots, int middle, int fromMiddle, int y)
{
    dots.set({middle + fromMiddle, y});
    dots.set({middle - 1 - fromMiddle, y});
}

/// `index` is that of its look in lowLooks.
Sprite lowSprite(Slot slot, qsizetype index)
{
    const auto [size, firstRow] = isAtTheEdge(slot) ? placeAtTheEdge : lowPlaces[slot.depth];
    const QByteArrayList words = QByteArray(lowArt[size]).simplified().split(' ');
    const int halfWidth = int(words.first().size());
    const int middle = isAtTheEdge(slot) ? halfDots.width() - halfWidth : middleOf(slot);
    if (middle + halfWidth > halfDots.width())
        return {};

    Dots dots;
    int y = 0;
    for (qsizetype word = index; word < words.size(); word += std::ssize(lowLooks), ++y) {
        for (int x = 0; x < halfWidth; ++x) {
            if (words[word][x] == '#')
                setBothSides(dots, halfWidth, halfWidth - 1 - x, y);
        }
    }
    Sprite sprite{(middle - halfWidth) / dotsPerBlock};
    for (int block = 0; block < 2 * halfWidth / dotsPerBlock; ++block)
        sprite.columns << Column{firstRow, dots.charactersOf(block, y / dotsDown)};
    return sprite;
}

Sprite ladderSprite(Slot slot)
{
    struct Ladder {
        int top;
        int foot;
        int halfWidth; ///< Of the hatch, in whole blocks.
        int rail;      ///< From the middle.
        int rungGap;
    };
    constexpr std::array<Ladder, screenField.depth> ladders{{{0, 55, 8, 6, 6},
                                                             {4, 45, 8, 4, 4},
                                                             {10, 37, 4, 2, 4},
                                                             {13, 33, 4, 2, 3},
                                                             {15, 29, 4, 1, 2}}};
    const auto [top, foot, halfWidth, rail, rungGap] = ladders[slot.depth + int(isAtTheEdge(slot))];
    const int middle = isAtTheEdge(slot) ? halfDots.width() - halfWidth : middleOf(slot);
    Dots dots;
    dots.fill({middle - halfWidth, top, 2 * halfWidth, 1});
    for (int y = top; y <= foot; ++y) {
        setBothSides(dots, middle, rail, y);
        if ((y - top) % rungGap == 0 && y < foot)
            dots.fill({middle - rail, y, 2 * rail, 1});
    }
    return dots.sprite(middle - halfWidth, middle + halfWidth,
                       [bottom = foot](int) { return bottom; });
}

} // namespace

Sprite contentSprite(Slot slot, Look look)
{
    return look == Look::LadderUp
             ? ladderSprite(slot)
             : lowSprite(slot, std::ranges::find(lowLooks, look) - lowLooks.begin());
}

} // namespace meikyu::pc8001
