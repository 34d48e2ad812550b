#pragma once

#include "core/edit/Area.h"
#include "core/edit/ClipStory.h"
#include "core/model/Dungeon.h"

namespace meikyu {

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

    /// The start, if it was among the cells when they were cut.
    struct Start {
        QPoint point;
        Direction facing;
        Position old;
    };

    QPoint origin; ///< Where its top left corner was.
    QSize size;
    bool hasEdges = false;
    QList<Piece> pieces;
    QList<CarriedEvent> events;
    QList<Arrival> arrivals;
    std::optional<Start> start;
    ClipStory story;

    /// The clip's cells alone, as a floor with black passage where it has none.
    Floor toFloor() const;
    /// True if pasting it where there are no thin walls would lose some.
    bool holdsThinWalls() const;
};

/// An area that lies across the seam of a dungeon that wraps is taken in one piece.
Clip copyOf(const Dungeon& dungeon, int floor, const Area& area);
/// The same, and leaves black passage with no events, and only the thin walls that neighbours need.
/// The start, and warps that led into the area, will follow it to where it is first pasted.
Clip cut(Dungeon& dungeon, int floor, const Area& area);

/// One-way kinds keep their meaning. Throws an Error naming a one-way block that is in no corridor.
Clip transformed(const Clip& clip, Transform transform);

/// Puts the clip's top left corner at `corner`. It goes round the seam if the dungeon wraps, and is
/// otherwise cut off at the edge. Where its outline has no wall, the floor keeps its own. Returns
/// the cells of the floor that it covers.
Area paste(Dungeon& dungeon, int floor, const Clip& clip, QPoint corner);
/// Where a point of a clip pasted at `corner` lands; nothing if it is cut off.
std::optional<QPoint> landingOf(QPoint point, QPoint corner, const Dungeon& dungeon);

} // namespace meikyu
