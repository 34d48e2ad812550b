#pragma once

#include "core/model/Dungeon.h"

// Events end the image, where there are any: seven bytes each (floor from 0, x, y, number, target
// floor or FF, target x, target y), then FF, then their count in two bytes, low first.

namespace meikyu {

inline constexpr int eventEntryLength = 7;

/// How many events the table has: those with a number or a target.
int exportedEventCount(const Dungeon& dungeon);
int eventTableLength(int count);

/// Empty if there are no events.
QByteArray eventTableOf(const Dungeon& dungeon);

/// The length of the table that ends `image`. Throws an Error if it does not end in one.
int eventTableLengthIn(QByteArrayView image);

/// Gives the dungeon the table's events. Throws an Error for a place that it lacks.
void readEventTable(QByteArrayView table, Dungeon& dungeon);

} // namespace meikyu
