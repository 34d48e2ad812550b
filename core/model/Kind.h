#pragma once

#include "core/base/Tr.h"
#include "core/model/Position.h"

#include <algorithm>

namespace meikyu {

/// What a cell is. The values are the standard layout's codes.
enum class Kind : std::uint8_t {
    Passage,
    MonstersRare,
    MonstersCommon,
    MonstersFrequent,
    Warp,
    Chest,
    LadderUp,
    LadderDown,
    FalseWall,
    OneWayWallSE,
    SwingDoor,
    OneWayDoorSE,
    Wall,
    OneWayWallNW,
    ClosedDoor,
    OneWayDoorNW,
};
inline constexpr int kindCount = 16;

/// What is seen when looking at a face.
enum class WallView : std::uint8_t { Nothing, Wall, Door };

/// What happens when stepping through a face, from the freest to the strictest.
enum class PassRule : std::uint8_t { Go, Open, Stop };

/// How a kind looks and behaves when met with one heading.
struct Crossing {
    WallView view;
    PassRule rule;
    bool operator==(const Crossing&) const = default;
};

/// What is drawn in a part of the first-person view.
enum class Look : std::uint8_t { Nothing, Wall, Door, Ground, Warp, Chest, LadderUp, LadderDown };

/// What happens to a party that walks into a cell.
enum class Entering : std::uint8_t { Nothing, RollsForMonsters, Warps, OpensChest };

/// Rare, common and frequent.
inline constexpr int monsterRateCount = 3;

namespace crossing {
inline constexpr Crossing clear{WallView::Nothing, PassRule::Go};
inline constexpr Crossing secret{WallView::Wall, PassRule::Go};
inline constexpr Crossing solid{WallView::Wall, PassRule::Stop};
inline constexpr Crossing swing{WallView::Door, PassRule::Go};
inline constexpr Crossing shut{WallView::Door, PassRule::Open};
} // namespace crossing

struct KindInfo {
    Kind kind;
    const char* id;   ///< Names the kind in project files, constants and icons.
    const char* name; ///< Untranslated.
    char symbol;
    char16_t japaneseSymbol;
    const char* key;    ///< Chooses it in the editor.
    int sequentialCode; ///< Its code in the sequential layout.
    Kind classic;       ///< What the classic layout, which has fewer kinds, makes of it.

    bool open = false; ///< It is ground, with a floor colour. The other kinds have a wall colour.
    Crossing southOrEast = crossing::clear;
    Crossing northOrWest = crossing::clear;
    Look content = Look::Nothing; ///< What stands in the cell.
    Entering entering = Entering::Nothing;
    int monsterRate = 0; ///< From 0 (rare) to 2 (frequent), where entering rolls for monsters.
    int climb = 0;       ///< How many floors down a climb from it leads.
};

/// The one description of the kinds, in code order. Everything else is derived from it.
inline constexpr std::array<KindInfo, kindCount> kindTable = [] {
    using namespace crossing;
    using enum Kind;
    // clang-format off
    return std::array<KindInfo, kindCount>{{
        {.kind = Passage, .id = "passage", .name = QT_TRANSLATE_NOOP("Tr", "Passage"),
         .symbol = ' ', .japaneseSymbol = u'　', .key = "Q", .sequentialCode = 0, .classic = Passage,
         .open = true},
        {.kind = MonstersRare, .id = "monsters-rare", .name = QT_TRANSLATE_NOOP("Tr", "Monsters, rare"),
         .symbol = 'o', .japaneseSymbol = u'低', .key = "H", .sequentialCode = 1, .classic = MonstersRare,
         .open = true, .entering = Entering::RollsForMonsters, .monsterRate = 0},
        {.kind = MonstersCommon, .id = "monsters-common", .name = QT_TRANSLATE_NOOP("Tr", "Monsters, common"),
         .symbol = 'O', .japaneseSymbol = u'中', .key = "J", .sequentialCode = 2, .classic = MonstersCommon,
         .open = true, .entering = Entering::RollsForMonsters, .monsterRate = 1},
        {.kind = MonstersFrequent, .id = "monsters-frequent", .name = QT_TRANSLATE_NOOP("Tr", "Monsters, frequent"),
         .symbol = '@', .japaneseSymbol = u'高', .key = "K", .sequentialCode = 3, .classic = MonstersFrequent,
         .open = true, .entering = Entering::RollsForMonsters, .monsterRate = 2},
        {.kind = Warp, .id = "warp", .name = QT_TRANSLATE_NOOP("Tr", "Warp"),
         .symbol = 'P', .japaneseSymbol = u'転', .key = "Shift+T", .sequentialCode = 4, .classic = Warp,
         .open = true, .content = Look::Warp, .entering = Entering::Warps},
        {.kind = Chest, .id = "chest", .name = QT_TRANSLATE_NOOP("Tr", "Chest"),
         .symbol = 'T', .japaneseSymbol = u'宝', .key = "T", .sequentialCode = 8, .classic = Passage,
         .open = true, .content = Look::Chest, .entering = Entering::OpensChest},
        {.kind = LadderUp, .id = "ladder-up", .name = QT_TRANSLATE_NOOP("Tr", "Ladder up"),
         .symbol = 'U', .japaneseSymbol = u'上', .key = "U", .sequentialCode = 9, .classic = Passage,
         .open = true, .content = Look::LadderUp, .climb = -1},
        {.kind = LadderDown, .id = "ladder-down", .name = QT_TRANSLATE_NOOP("Tr", "Ladder down"),
         .symbol = 'D', .japaneseSymbol = u'下', .key = "D", .sequentialCode = 10, .classic = Passage,
         .open = true, .content = Look::LadderDown, .climb = 1},
        {.kind = FalseWall, .id = "false-wall", .name = QT_TRANSLATE_NOOP("Tr", "False wall"),
         .symbol = 'L', .japaneseSymbol = u'□', .key = "L", .sequentialCode = 5, .classic = FalseWall,
         .southOrEast = secret, .northOrWest = secret},
        {.kind = OneWayWallSE, .id = "one-way-wall-se", .name = QT_TRANSLATE_NOOP("Tr", "One-way wall, south or east"),
         .symbol = '>', .japaneseSymbol = u'＞', .key = "N", .sequentialCode = 12, .classic = Wall,
         .southOrEast = clear, .northOrWest = solid},
        {.kind = SwingDoor, .id = "swing-door", .name = QT_TRANSLATE_NOOP("Tr", "Swing door"),
         .symbol = '+', .japaneseSymbol = u'戸', .key = "V", .sequentialCode = 11, .classic = ClosedDoor,
         .southOrEast = swing, .northOrWest = swing},
        {.kind = OneWayDoorSE, .id = "one-way-door-se", .name = QT_TRANSLATE_NOOP("Tr", "One-way door, south or east"),
         .symbol = ')', .japaneseSymbol = u'）', .key = "O", .sequentialCode = 14, .classic = ClosedDoor,
         .southOrEast = swing, .northOrWest = solid},
        {.kind = Wall, .id = "wall", .name = QT_TRANSLATE_NOOP("Tr", "Wall"),
         .symbol = 'W', .japaneseSymbol = u'■', .key = "W", .sequentialCode = 6, .classic = Wall,
         .southOrEast = solid, .northOrWest = solid},
        {.kind = OneWayWallNW, .id = "one-way-wall-nw", .name = QT_TRANSLATE_NOOP("Tr", "One-way wall, north or west"),
         .symbol = '<', .japaneseSymbol = u'＜', .key = "Shift+N", .sequentialCode = 13, .classic = Wall,
         .southOrEast = solid, .northOrWest = clear},
        {.kind = ClosedDoor, .id = "closed-door", .name = QT_TRANSLATE_NOOP("Tr", "Closed door"),
         .symbol = '=', .japaneseSymbol = u'扉', .key = "C", .sequentialCode = 7, .classic = ClosedDoor,
         .southOrEast = shut, .northOrWest = shut},
        {.kind = OneWayDoorNW, .id = "one-way-door-nw", .name = QT_TRANSLATE_NOOP("Tr", "One-way door, north or west"),
         .symbol = '(', .japaneseSymbol = u'（', .key = "Shift+O", .sequentialCode = 15, .classic = ClosedDoor,
         .southOrEast = solid, .northOrWest = swing},
    }};
    // clang-format on
}();

constexpr const KindInfo& infoOf(Kind kind)
{
    return kindTable[int(kind)];
}

inline QString kindName(Kind kind)
{
    return Tr::tr(infoOf(kind).name);
}

constexpr Crossing crossingOf(Kind kind, Direction heading)
{
    const bool southOrEast = heading == Direction::South || heading == Direction::East;
    return southOrEast ? infoOf(kind).southOrEast : infoOf(kind).northOrWest;
}

constexpr bool isOpen(Kind kind)
{
    return infoOf(kind).open;
}

/// True if the party can enter it from no side.
constexpr bool isSolid(Kind kind)
{
    return infoOf(kind).southOrEast.rule == PassRule::Stop
        && infoOf(kind).northOrWest.rule == PassRule::Stop;
}

/// Passages and monster zones: the cells that a random warp can land on.
constexpr bool isPlainFloor(Kind kind)
{
    return isOpen(kind) && infoOf(kind).content == Look::Nothing;
}

constexpr bool isMonsterZone(Kind kind)
{
    return infoOf(kind).entering == Entering::RollsForMonsters;
}

constexpr bool isWarp(Kind kind)
{
    return infoOf(kind).entering == Entering::Warps;
}

constexpr bool isChest(Kind kind)
{
    return infoOf(kind).entering == Entering::OpensChest;
}

/// The monster zone with a rate from 0 (rare) to 2 (frequent).
constexpr Kind monsterKind(int rate)
{
    return std::ranges::find_if(kindTable,
                                [rate](const KindInfo& info) {
                                    return isMonsterZone(info.kind) && info.monsterRate == rate;
                                })
        ->kind;
}

constexpr bool isLadder(Kind kind)
{
    return infoOf(kind).climb != 0;
}

/// The ladder that should stand at the other end of `ladder`.
constexpr Kind partnerOf(Kind ladder)
{
    return std::ranges::find(kindTable, -infoOf(ladder).climb, &KindInfo::climb)->kind;
}

constexpr bool isOneWay(Kind kind)
{
    return infoOf(kind).southOrEast != infoOf(kind).northOrWest;
}

constexpr bool isDoor(Kind kind)
{
    return infoOf(kind).southOrEast.view == WallView::Door
        || infoOf(kind).northOrWest.view == WallView::Door;
}

/// The kind that behaves like `kind` met from the other side: itself, unless it is one-way.
constexpr Kind reversed(Kind kind)
{
    for (const KindInfo& other : kindTable) {
        if (isOneWay(kind) && other.southOrEast == infoOf(kind).northOrWest
            && other.northOrWest == infoOf(kind).southOrEast)
            return other.kind;
    }
    return kind;
}

} // namespace meikyu
