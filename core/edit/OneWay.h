#pragma once

#include "core/model/Dungeon.h"

// A one-way kind lets the party through southwards and eastwards, or northwards and westwards.

namespace meikyu {

/// The heading in which a one-way block's corridor passes through it. Nothing for any other cell,
/// or if walls on two opposite sides do not show which way the corridor runs.
std::optional<Direction> wayThrough(const Dungeon& dungeon, Position cell);

/// The kind that meets the heading `after` as `kind` met the heading `before`.
Kind kindAfterTurn(Kind kind, Direction before, Direction after);

/// `kind`, or its reverse if that is what lets the party through towards `heading`.
Kind pointing(Kind kind, Direction heading);

} // namespace meikyu
