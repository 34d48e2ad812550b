#pragma once

#include "core/formats/Format.h"

// The image for a game's own build tools.

namespace meikyu {

Output writeIntelHex(const Export& job);
/// EQU, ORG and DB lines that any Z80 assembler takes.
Output writeAssembler(const Export& job);
Output writeC(const Export& job);

} // namespace meikyu
