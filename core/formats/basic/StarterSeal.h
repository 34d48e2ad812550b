#pragma once

#include "core/pc8001/basic/Tokeniser.h"

// A new starter's line 10 ends in a checksum of its other lines. While that holds, the file has
// nothing of its author's in it, and may be replaced.

namespace meikyu {

/// A starter, whose first line is Meikyu's mark, with the checksum added.
pc8001::Program sealed(pc8001::Program starter);

enum class Seal : std::uint8_t { NotAStarter, Whole, Broken };
Seal sealOf(const QByteArray& file);

} // namespace meikyu
