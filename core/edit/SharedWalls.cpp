#include "core/edit/SharedWalls.h"

namespace meikyu {
namespace {

/// The cells that touch an area, even at a corner, walked one stretch at a time.
class Ring {
public:
    Ring(const Dungeon& dungeon, int floor, const Area& area)
        : dungeon_(dungeon), floor_(floor), area_(area)
    {}

    /// The edges between the area and the ground round it, each as a cell of the ground facing in.
    QList<Position> sidesOnGround()
    {
        QList<Position> sides;
        area_.forEach([&](QPoint point) {
            if (area_.surrounds(point))
                return;
            for (const Direction side : allDirections)
                sides += sidesIfGround(next(Position::at(point, floor_), side));
        });
        return sides;
    }

private:
    Position next(Position cell, Direction side) const
    {
        return dungeon_.wrapped(cell.moved(side));
    }
    bool isInside(Position cell) const { return area_.contains(dungeon_.wrapped(cell).point()); }

    bool isOnRing(Position cell) const
    {
        if (!dungeon_.contains(cell) || isInside(cell))
            return false;
        bool touches = false;
        forEachPoint(QRect(-1, -1, 3, 3), [&](QPoint offset) {
            touches |= isInside(cell.east(offset.x()).south(offset.y()));
        });
        return touches;
    }

    /// Marks a cell of the ring as walked. False if it was already, or is not on the ring.
    bool claim(Position cell)
    {
        if (walked_.contains(cell.point()) || !isOnRing(cell))
            return false;
        walked_.add(cell.point());
        return true;
    }

    /// Walks the stretch that `seed` is in, unless that has been done. Gives its edges with the
    /// area if it is ground, and none if it is a neighbour.
    QList<Position> sidesIfGround(Position seed)
    {
        if (!claim(seed))
            return {};
        QList<Position> sides;
        std::array<bool, 4> meets{};
        qsizetype openBehind = 0; // A corridor has a wall at its back.
        for (QList<Position> pending{seed}; !pending.isEmpty();) {
            const Position cell = pending.takeLast();
            for (const Direction side : allDirections) {
                if (isInside(next(cell, side))) {
                    meets[int(side)] = true;
                    sides << cell.turnedTo(side);
                    openBehind += int(isOpen(dungeon_.edge(cell.turnedTo(opposite(side)))));
                } else if (isOpen(dungeon_.edge(cell.turnedTo(side))) && claim(next(cell, side))) {
                    pending << next(cell, side);
                }
            }
        }
        const auto meetsBoth = [&](Direction side) {
            return meets[int(side)] && meets[int(opposite(side))];
        };
        const bool isOpenCorner =
            std::ranges::count(meets, true) > 1 && 2 * openBehind > sides.size();
        return meetsBoth(Direction::North) || meetsBoth(Direction::East) || isOpenCorner
                 ? sides
                 : QList<Position>();
    }

    const Dungeon& dungeon_;
    int floor_;
    const Area& area_;
    Area walked_;
};

} // namespace

void clearOwnWalls(Dungeon& dungeon, int floor, const Area& area)
{
    if (!dungeon.options().thinWalls)
        return;
    const QList<Position> sides = Ring(dungeon, floor, area).sidesOnGround();
    Floor& cleared = dungeon.editFloor(floor);
    for (const Position side : sides) {
        if (!isOpen(dungeon.edge(side)))
            cleared.setEdge(side.point(), side.facing, Kind::Passage);
    }
    area.forEach([&](QPoint point) {
        for (const Direction side : {Direction::North, Direction::West}) {
            if (area.contains(dungeon.wrapped(Position::at(point, floor).moved(side)).point()))
                cleared.setEdge(point, side, Kind::Passage);
        }
    });
}

} // namespace meikyu
