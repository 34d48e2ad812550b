#pragma once

#include "core/edit/Area.h"
#include "core/model/Dungeon.h"

namespace meikyu {

enum class Transform : std::uint8_t { FlipHorizontal, FlipVertical, RotateRight, RotateLeft };

/// Where a cell of a block of `size` goes, counted from the block's top left corner.
QPoint transformed(QPoint point, QSize size, Transform transform);
Direction transformed(Direction direction, Transform transform);

/// Cells lifted from a floor, with all that is needed to turn them and put them down elsewhere.
/// Points count from the clip's top left corner.
struct Clip {
    struct Piece {
        QPoint point;
        Cell cell;
        /// For a one-way block, the heading in which its corridor passes through it, if known.
        std::optional<Direction> way;
        std::array<Kind, 4> sides{}; ///< Its thin walls, by direction.
    };
    struct CarriedEvent {
        QPoint point;
        Event event;
        /// The event's target if that is in the clip too, and so goes along with it.
        std::optional<QPoint> target;
    };

    /// A warp elsewhere that led into the cells when they were cut.
    struct Arrival {
        QPoint point;
        Position warp;
        Position oldTarget;
    };

    QPoint origin; ///< Where its top left corner was.
    QSize size;
    bool hasEdges = false;
    QList<Piece> pieces;
    QList<CarriedEvent> events;
    QList<Arrival> arrivals;

    /// The clip's cells alone, as a floor with black passage where it has none.
    Floor toFloor() const;
    /// True if pasting it where there are no thin walls would lose some.
    bool holdsThinWalls() const;
};

Clip copyOf(const Dungeon& dungeon, int floor, const Area& area);

/// The same, and erases the area. Warps that led into it will lead to where it is first pasted.
Clip cut(Dungeon& dungeon, int floor, const Area& area);

/// One-way kinds keep their meaning. Throws an Error naming a one-way block that is in no corridor.
Clip transformed(const Clip& clip, Transform transform);

/// Leaves black passage, with no thin walls or events.
void erase(Floor& floor, const Area& area);

/// Puts the clip's top left corner at `corner`. Returns the cells of the floor that it covers.
Area paste(Dungeon& dungeon, int floor, const Clip& clip, QPoint corner);

/// Moves an area of a floor as far towards `offset` as the floor allows. Returns its new place.
Area moveArea(Dungeon& dungeon, int floor, const Area& area, QPoint offset);

/// Flips or turns an area of a floor about its middle. Returns its new place. Throws an Error if it
/// would not fit, or holds a one-way block that is in no corridor.
Area transformArea(Dungeon& dungeon, int floor, const Area& area, Transform transform);

} // namespace meikyu
