#pragma once

#include "core/formats/Format.h"

// The image for a game's own build tools.

namespace meikyu {

/// Throws an Error if `size` bytes from `address` are not all within the Z80's 64K.
void checkAddressable(int address, int size);
/// EQU, ORG and DB lines that any Z80 assembler takes.
Output writeAssembler(const Export& given);
Output writeC(const Export& given);

} // namespace meikyu
