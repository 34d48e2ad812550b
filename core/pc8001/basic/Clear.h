#pragma once

#include "core/pc8001/basic/Tokeniser.h"

#include <QStringList>

namespace meikyu::pc8001 {

/// The most string space that a CLEAR in the program asks for, and no less than Meikyu's own.
int stringSpaceOf(const Program& program);

/// Throws an Error if a CLEAR in the program would let BASIC use memory from `firstAddress` up.
/// Returns a note for each CLEAR whose address is not a sum of constants, and so cannot be checked.
QStringList checkClears(const Program& program, int firstAddress);

} // namespace meikyu::pc8001
