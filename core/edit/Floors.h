#pragma once

#include "core/model/Dungeon.h"

// Changes to the stack of floors. The start and warps' targets follow their floors. Each function
// throws an Error rather than pass a limit.

namespace meikyu {

/// How a change has restacked the floors, for whatever else refers to one.
struct FloorOrder {
    static constexpr int newFloor = -1;
    QList<int> oldIndexes; ///< For each floor as they now are.

    /// Nothing if the floor is gone.
    std::optional<int> newIndexOf(int oldIndex) const;
    std::optional<Position> newPlaceOf(Position old) const;
};

/// The index of each floor, from the top.
QList<int> allFloorsOf(const Dungeon& dungeon);

/// Puts the floors of `added` in before floor `index`.
FloorOrder insertFloors(Dungeon& dungeon, int index, Dungeon added);
/// Puts a copy beneath the floor. Warps within the floor stay within the copy.
FloorOrder duplicateFloor(Dungeon& dungeon, int index);
FloorOrder removeFloor(Dungeon& dungeon, int index);
FloorOrder moveFloor(Dungeon& dungeon, int from, int to);
/// Removes all the other floors. Throws an Error if a warp on this one leads to another.
FloorOrder keepOnlyFloor(Dungeon& dungeon, int index);

/// Where the old top left corner goes in a resize. Each of the anchor's coordinates is 0 (keep the
/// left or top side), 1 (the middle) or 2 (the right or bottom side).
QPoint resizeOffset(QSize before, QSize after, QPoint anchor);

/// Gives every floor a new size, with the old top left corner at `offset`. Returns what that loses.
QStringList resize(Dungeon& dungeon, QSize size, QPoint offset);
/// What a resize fills new space with: wall, or passage among thin walls.
Cell newSpaceIn(const Floor& floor);

/// Throws an Error unless thin walls can be brought into the dungeon.
void checkTakesThinWalls(const Dungeon& dungeon);

} // namespace meikyu
