#pragma once

#include "core/model/Dungeon.h"

// Changes to the stack of floors. The start and the export settings follow their floors.
// Each function throws an Error rather than pass a limit.

namespace meikyu {

void insertFloors(Dungeon& dungeon, int index, const QList<Floor>& floors);
void removeFloor(Dungeon& dungeon, int index);
void moveFloor(Dungeon& dungeon, int from, int to);

/// Where the old top left corner goes in a resize. Each of the anchor's coordinates is 0 (keep the
/// left or top side), 1 (the middle) or 2 (the right or bottom side).
QPoint resizeOffset(QSize before, QSize after, QPoint anchor);

/// Gives every floor a new size, with the old top left corner at `offset`. New cells are wall.
void resize(Dungeon& dungeon, QSize size, QPoint offset);

} // namespace meikyu
