#pragma once

#include "core/play/Check.h"

namespace meikyu::checks {

extern const Check startInWall;
extern const Check floorOutOfReach;
extern const Check chestOutOfReach;
extern const Check ladderOutOfReach;
extern const Check noWayBack;
extern const Check ladderIntoWall;
extern const Check targetInWall;
extern const Check loneLadder;
extern const Check cellsOutOfReach;
extern const Check openBorder;
extern const Check warpStrands;
extern const Check doorToNowhere;
extern const Check blackWall;

/// In the order in which problems are listed: errors first.
inline constexpr std::array all{
    &startInWall,    &floorOutOfReach, &chestOutOfReach, &ladderOutOfReach, &noWayBack,
    &ladderIntoWall, &targetInWall,    &loneLadder,      &cellsOutOfReach,  &openBorder,
    &warpStrands,    &doorToNowhere,   &blackWall};

} // namespace meikyu::checks
