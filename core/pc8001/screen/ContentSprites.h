#pragma once

#include "core/pc8001/screen/Dots.h"

namespace meikyu::pc8001 {

/// The contents that stand low, in the rows of the floor. A ladder up is as tall as a wall.
inline constexpr std::array lowLooks{Look::Warp, Look::Chest, Look::LadderDown};

/// What stands in the middle of a cell. The low ones of a cell all fill the same blocks and rows,
/// and are whole: in the party's lane, their first block is left of the middle.
Sprite contentSprite(Slot slot, Look look);

} // namespace meikyu::pc8001
