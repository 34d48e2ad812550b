#pragma once

#include "core/model/Dungeon.h"
#include "core/pc8001/Placement.h"
#include "core/pc8001/screen/ScreenPlan.h"
#include "core/z80/Routine.h"

namespace meikyu::pc8001 {

const z80::Routine& drawRoutine();

/// The Z80 routine that paints what ScreenPlan::draw does, with its tables for this dungeon's size
/// and options. It is entered at `origin`. Its length is always the same.
QByteArray drawRoutineAt(int origin, const Dungeon& dungeon, const Placement& placement, int party);

} // namespace meikyu::pc8001
