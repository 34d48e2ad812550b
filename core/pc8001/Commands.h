#pragma once

#include "core/model/Dungeon.h"
#include "core/pc8001/Memory.h"

// Things to type on the PC-8001.

namespace meikyu::pc8001 {

/// The expression that reads a cell: "PEEK(&HE000+3+7*9+1*81)".
QString peekExpression(const Dungeon& dungeon, Position cell);

/// The monitor's command that saves a block to tape: "WE000,E050".
QString monitorWriteCommand(const Load& load);

} // namespace meikyu::pc8001
