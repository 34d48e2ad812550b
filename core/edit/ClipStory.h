#pragma once

#include "core/edit/Area.h"
#include "core/edit/Transform.h"
#include "core/model/Dungeon.h"

namespace meikyu {

/// The part of a story that goes along with some cells. Points count from their top left corner.
struct ClipStory {
    struct CarriedEvent {
        QPoint point;
        std::optional<Direction> side; ///< Nothing for the cell's own.
        StoryEvent event;
    };
    /// A cell among them to which some `go` leads.
    struct Goal {
        QPoint point;
        Position old;
        Position script; ///< The cell whose script has the `go`.
    };

    QList<CarriedEvent> events;
    QList<Goal> goals;
    Story named; ///< The items and monsters that the events name, for pasting into another story.
    /// If so, every `go` that led to the cells follows them, and not only those that are carried.
    bool wasCut = false;

    /// `inClip` gives the point for a cell of the area.
    static ClipStory of(const Dungeon& dungeon, int floor, const Area& area,
                        const std::function<QPoint(QPoint)>& inClip);

    /// Headings and turns keep their meaning. `size` is that of the cells before.
    ClipStory transformed(QSize size, Transform transform) const;
    /// `placeOf` gives where a point lands, if it does. Throws an Error past the story's limits.
    void paste(Dungeon& dungeon,
               const std::function<std::optional<Position>(QPoint)>& placeOf) const;
};

/// Removes the story's events from an area's cells and the edges between them, and from any edge
/// round it where no wall stands, if `withOutline`.
void eraseStoryEvents(Dungeon& dungeon, int floor, const Area& area, bool withOutline);

} // namespace meikyu
