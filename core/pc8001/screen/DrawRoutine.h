#pragma once

#include "core/model/Dungeon.h"
#include "core/pc8001/Routine.h"
#include "core/pc8001/screen/ScreenPlan.h"

namespace meikyu::pc8001 {

const Routine& drawRoutine();

/// The Z80 routine that paints what ScreenPlan::draw does, with its tables for this dungeon's size,
/// options and export settings. It is entered at `origin`. Its length depends on nothing but the
/// plan.
QByteArray drawRoutineAt(int origin, const ScreenPlan& plan, const Dungeon& dungeon, int party);

} // namespace meikyu::pc8001
