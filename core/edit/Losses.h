#pragma once

#include "core/model/Dungeon.h"

namespace meikyu {

/// A place's position after an edit, or nothing if the place is gone.
using WhereTo = std::function<std::optional<Position>(Position)>;

/// A line for each thing that an edit has dropped and that the map does not show at a glance:
/// events, warps' targets, and the start. Places are named as they were. By default, nothing has
/// moved.
QStringList lossesBetween(const Dungeon& before, const Dungeon& after, const WhereTo& whereTo = {});

/// A line for each ladder that an edit of one floor has put on the others, or taken from them.
QStringList laddersChangedBeside(int floor, const Dungeon& before, const Dungeon& after);

/// Its note, with a slash between the lines.
QString noteOnOneLine(const Event& event);
/// `event 3 "Bronze key"`, or as much of that as it has.
QString eventLabel(const Event& event);

} // namespace meikyu
