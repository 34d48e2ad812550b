#pragma once

#include "core/model/Dungeon.h"

// Changes to the stack of floors. The start, warps' targets and the export settings follow their
// floors. Each function throws an Error rather than pass a limit.

namespace meikyu {

/// Puts the floors of `added` in before floor `index`.
void insertFloors(Dungeon& dungeon, int index, Dungeon added);
/// Puts a copy beneath the floor. Warps within the floor stay within the copy.
void duplicateFloor(Dungeon& dungeon, int index);
void removeFloor(Dungeon& dungeon, int index);
void moveFloor(Dungeon& dungeon, int from, int to);

/// Where the old top left corner goes in a resize. Each of the anchor's coordinates is 0 (keep the
/// left or top side), 1 (the middle) or 2 (the right or bottom side).
QPoint resizeOffset(QSize before, QSize after, QPoint anchor);

/// Gives every floor a new size, with the old top left corner at `offset`. New cells are wall, or
/// passage where there are thin walls.
void resize(Dungeon& dungeon, QSize size, QPoint offset);

/// Throws an Error unless thin walls can be brought into the dungeon.
void checkTakesThinWalls(const Dungeon& dungeon);

} // namespace meikyu
