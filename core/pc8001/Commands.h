#pragma once

#include "core/pc8001/Placement.h"

// Things to type on the PC-8001.

namespace meikyu::pc8001 {

/// The expression that reads a cell: "PEEK(&HE000+3+7*9+1*81)".
QString peekExpression(const Dungeon& dungeon, const Placement& placement, Position cell);

/// The monitor's command that saves a block to tape: "WE000,E050".
QString monitorWriteCommand(const Load& load);

} // namespace meikyu::pc8001
