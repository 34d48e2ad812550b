#pragma once

#include "core/edit/Area.h"
#include "core/formats/Project.h"

namespace meikyu {

/// Everything that an edit can change, and that undo brings back.
struct Snapshot : Project {
    int floorIndex = 0; ///< The floor being edited.
    Area selection;

    const Project& project() const { return *this; }
    /// The selection, or the whole floor if nothing is selected.
    Area selectionOrFloor() const { return selection.isEmpty() ? Area(dungeon.rect()) : selection; }
    const Floor& floor() const { return dungeon.floor(floorIndex); }
    Floor& editFloor() { return dungeon.editFloor(floorIndex); }
};

} // namespace meikyu
