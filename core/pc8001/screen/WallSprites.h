#pragma once

#include "core/pc8001/screen/Dots.h"

namespace meikyu::pc8001 {

/// How far from the middle, in dots, the far wall of the cell ahead at `depth` ends.
int halfWidthAt(int depth);

/// The right face or the far face of a cell, as a wall or a door.
Sprite wallSprite(Slot slot, Look look);

/// The lane whose floor shows in a block of one of the lower rows, and its depth. The lane may be
/// out of the field.
Slot groundAt(int block, int row);

} // namespace meikyu::pc8001
