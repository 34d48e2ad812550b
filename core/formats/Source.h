#pragma once

#include "core/formats/Format.h"

// The image for a game's own build tools.

namespace meikyu {

Output writeIntelHex(const Dungeon& dungeon, const WriteOptions& options);
/// EQU, ORG and DB lines that any Z80 assembler takes.
Output writeAssembler(const Dungeon& dungeon, const WriteOptions& options);
Output writeC(const Dungeon& dungeon, const WriteOptions& options);

} // namespace meikyu
