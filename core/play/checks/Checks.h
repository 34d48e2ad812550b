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

extern const Check noEnding;
extern const Check softLock;
extern const Check vitalEventOutOfReach;
extern const Check eventOutOfReach;
extern const Check unproved;
extern const Check noEndWritten;
extern const Check neverGiven;
/// These need a proof, and come before the others.
inline constexpr std::array ofStories{&noEnding,     &softLock,   &vitalEventOutOfReach, &unproved,
                                      &noEndWritten, &neverGiven, &eventOutOfReach};

/// In the order in which problems are listed: errors first.
inline constexpr std::array all{
    &startInWall,    &floorOutOfReach, &chestOutOfReach, &ladderOutOfReach, &noWayBack,
    &ladderIntoWall, &targetInWall,    &loneLadder,      &cellsOutOfReach,  &openBorder,
    &warpStrands,    &doorToNowhere,   &blackWall};

} // namespace meikyu::checks
