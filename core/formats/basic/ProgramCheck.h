#pragma once

#include "core/pc8001/basic/Tokeniser.h"
#include "core/play/Check.h"

namespace meikyu {

/// The mistakes in a listing that show without running it. Each problem has a BASIC line.
Report checkProgram(const pc8001::Program& program);

} // namespace meikyu
