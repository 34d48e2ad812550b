#pragma once

#include "core/edit/Area.h"
#include "core/model/Dungeon.h"

namespace meikyu {

/// Clears the thin walls inside an area, and those round it that are the area's alone. A wall that
/// a neighbour needs stays, with its doors, and so does the outer wall of the floor.
///
/// Walls divide the ring of cells round the area into stretches. A stretch is the ground that a
/// room stands in if it meets the area from opposite sides, or from two sides without being a
/// corridor. Any other is a neighbour.
void clearOwnWalls(Dungeon& dungeon, int floor, const Area& area);

} // namespace meikyu
