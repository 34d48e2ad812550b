#pragma once

#include "core/model/Dungeon.h"
#include "core/pc8001/Routine.h"
#include "core/pc8001/screen/ScreenPlan.h"

namespace meikyu::pc8001 {

const Routine& drawRoutine();

/// Where the routine finds what it draws.
struct DrawSource {
    int map = 0;
    int party = 0;
    bool oneFloor = false; ///< The map holds only the party's floor, as it does when packed.
};

/// The Z80 routine that paints what ScreenPlan::draw does, with its tables for this dungeon's size,
/// options and layout. It is entered at `origin`. Its length depends on nothing but the plan.
QByteArray drawRoutineAt(int origin, const ScreenPlan& plan, const Dungeon& dungeon,
                         DrawSource source);

} // namespace meikyu::pc8001
