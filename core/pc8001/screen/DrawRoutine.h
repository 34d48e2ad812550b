#pragma once

#include "core/model/Dungeon.h"
#include "core/pc8001/Placement.h"
#include "core/pc8001/screen/ScreenPlan.h"
#include "core/z80/Routine.h"

namespace meikyu::pc8001 {

/// With the two entries and the party's four bytes after it, the routine takes 5K.
inline constexpr int drawLength = 5 * 1024 - 10;

const z80::Routine& drawRoutine();

/// The Z80 routine that paints what drawnView does, with its tables for this dungeon's size
/// and options. It is entered at `origin`. It is padded to drawLength, so that the CLEAR in a
/// user's program holds at any address.
QByteArray drawRoutineAt(int origin, const Dungeon& dungeon, const Placement& placement, int party,
                         z80::Listener listener = {});

} // namespace meikyu::pc8001
