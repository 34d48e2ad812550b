#pragma once

#include "core/model/Dungeon.h"

namespace meikyu {

/// Where a script has an `end`, whether or not it can be reached. Of several, the last.
std::optional<Position> endingOf(const Dungeon& dungeon);

} // namespace meikyu
