#include "core/generate/Furnish.h"

#include "core/edit/Paint.h"
#include "core/play/Route.h"

namespace meikyu {
namespace {

// The chances, in percent, that a dead end has a warp in place of its chest, that a chest is behind
// a false wall, and that a room's walls have a colour of their own.
constexpr int warpChance = 15;
constexpr int hiddenChestChance = 30;
constexpr int accentChance = 60;

/// The cell turned towards its only way out, if it is a dead end.
std::optional<Position> deadEnd(const Dungeon& level, Position cell)
{
    int count = 0;
    Position way;
    forEachLinkFrom(level, cell, [&](const Link& link) {
        ++count;
        way = link.from;
    });
    return count == 1 ? std::optional(way) : std::nullopt;
}

/// Hides a dead end behind a false wall, if a plain corridor leads to it.
void conceal(Dungeon& level, Position wayOut)
{
    const Position gate = wayOut.ahead();
    const auto isShut = [&](Position side) { return level.passRule(side) == PassRule::Stop; };
    if (level.options().thinWalls)
        level.editFloor(0).setEdge(wayOut.point(), wayOut.facing, Kind::FalseWall);
    else if (level.kind(gate) == Kind::Passage && isShut(gate.turnedLeft())
             && isShut(gate.turnedRight()))
        level.setCell(gate, Cell::plain(Kind::FalseWall));
}

/// Thin walls take the colour of the floor beside them, and are white beside black.
void paintWalls(Floor& floor, QRect rect, Colour colour)
{
    forEachPoint(rect & floor.rect(), [&](QPoint point) {
        if (floor.hasEdges())
            paint(floor, point, {.colour = colour == Colour::White ? Colour::Black : colour});
        else if (!isOpen(floor.at(point).kind()))
            paint(floor, point, {.colour = colour});
    });
}

} // namespace

std::optional<QPoint> farthestCell(const Dungeon& level, QPoint entry,
                                   const std::function<bool(QPoint)>& allowed)
{
    const CellMap<int> distances = distancesFrom(level, Position::at(entry, 0));
    std::optional<QPoint> best;
    int bestScore = 0;
    for (const Position cell : cellsOn(level, 0, isPlainFloor)) {
        const int score = distances[cell] * (deadEnd(level, cell) ? 2 : 1);
        if (score > bestScore && allowed(cell.point())) {
            best = cell.point();
            bestScore = score;
        }
    }
    return best;
}

void placeTreasure(Dungeon& level, QPoint entry, const Recipe& recipe, Random& random)
{
    int chests = 0;
    for (const Position cell : cellsOn(level, 0, isPlainFloor)) {
        const std::optional<Position> wayOut =
            level.kind(cell) == Kind::Passage ? deadEnd(level, cell) : std::nullopt;
        // The first chest is certain and in plain sight, and no warp comes before the second.
        const int chance = chests == 0 && recipe.treasure > 0 ? 100 : recipe.treasure;
        if (!wayOut || cell.point() == entry || !random.percent(chance))
            continue;
        const bool isWarp = chests >= 2 && random.percent(warpChance);
        level.setCell(cell, Cell::plain(isWarp ? Kind::Warp : Kind::Chest));
        if (!isWarp && ++chests > 1 && random.percent(hiddenChestChance))
            conceal(level, *wayOut);
    }
}

void placeMonsters(Dungeon& level, int depth, const Recipe& recipe, Random& random)
{
    const QList<Position> cells = cellsOn(level, 0, isPlainFloor);
    // From a fifth of the floor at the top to half at the bottom, for the middle amount.
    constexpr int middleAmount = 50;
    constexpr int divisor = 100 * middleAmount;
    const int percent = 20 + depth * 30 / 100;
    qsizetype left = (cells.size() * recipe.monsters * percent + divisor - 1) / divisor;
    for (qsizetype tries = cells.size(); left > 0 && tries > 0; --tries) {
        const Position seed = random.pick(cells);
        // A zone reaches 2 to 4 steps at the top, and up to 7 at the bottom. Its rate is usually
        // the lowest at the top, and always the highest at the bottom.
        const int radius = random.between(2, 4 + depth / 30);
        const int rate = std::clamp((depth * 2 + random.between(0, 110)) / 100, 0, 2);
        spread({seed}, [&](Position cell, int round, const auto& add) {
            if (level.kind(cell) != Kind::Passage || left == 0)
                return;
            level.setCell(cell, Cell::plain(monsterKind(rate)));
            --left;
            forEachLinkFrom(level, cell, [&](const Link& link) {
                if (round <= radius && level.wallView(link.from) == WallView::Nothing)
                    add(link.entered);
            });
        });
    }
}

void paintColours(Floor& floor, int index, const QList<QRect>& rooms, Random& random)
{
    using enum Colour;
    // Each theme is a main colour, a zone's, and a room's.
    constexpr std::array<std::array<Colour, 3>, 5> themes{{{White, Cyan, Yellow},
                                                           {Cyan, Blue, White},
                                                           {Green, Cyan, Yellow},
                                                           {Yellow, Red, White},
                                                           {Red, Magenta, Yellow}}};
    const auto [main, zone, accent] = themes[index % themes.size()];

    paintWalls(floor, floor.rect(), main);
    QRect corner(QPoint(), floor.size() / 2 + QSize(1, 1));
    corner.moveRight(random.percent(50) ? floor.rect().right() : corner.right());
    corner.moveBottom(random.percent(50) ? floor.rect().bottom() : corner.bottom());
    paintWalls(floor, corner, zone);
    for (const QRect room : rooms) {
        paintRectangle(floor, room, {.colour = random.pick(std::array{Blue, Red, Green, Magenta})});
        if (random.percent(accentChance) && !floor.hasEdges())
            paintWalls(floor, room.adjusted(-1, -1, 1, 1), accent);
    }
}

} // namespace meikyu
