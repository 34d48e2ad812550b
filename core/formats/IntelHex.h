#pragma once

#include "core/formats/Format.h"

namespace meikyu {

// Each line is a record in hex: ":", a count, an address, a type, the data and a checksum.

Output writeIntelHex(const Export& job);
/// Each run of bytes at consecutive addresses.
Sections intelHexSections(const Input& input);

} // namespace meikyu
