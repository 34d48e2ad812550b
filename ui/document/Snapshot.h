#pragma once

#include "core/edit/Area.h"
#include "core/edit/Floating.h"
#include "core/formats/Project.h"

namespace meikyu {

/// Everything that an edit can change, and that undo brings back.
struct Snapshot : Project {
    int floorIndex = 0; ///< The floor being edited.
    Area selection;
    /// The selected cells while they float. The dungeon already shows them put down, so whatever
    /// reads it takes them as shown.
    std::optional<Floating> floating;
    /// What the edit that made this has lost, if it has said. Otherwise the document works that
    /// out, taking it that no cell has moved.
    std::optional<QStringList> losses;

    const Project& project() const { return *this; }
    /// The selection, or the whole floor if nothing is selected.
    Area selectionOrFloor() const { return selection.isEmpty() ? Area(dungeon.rect()) : selection; }
    const Floor& floor() const { return dungeon.floor(floorIndex); }
    Floor& editFloor() { return dungeon.editFloor(floorIndex); }

    /// The selected cells as they float, or as they would if lifted now.
    Floating lifted() const;
    /// Shows and selects `cells`, which float until the next edit of any other sort.
    void hold(const Floating& cells);
    /// Takes the selected cells away, and returns them.
    Clip cutSelection();
    void select(const Area& area);
    /// Makes a change to the stack of floors, with the targets following.
    void restack(const std::function<FloorOrder(Dungeon&)>& change);
};

} // namespace meikyu
