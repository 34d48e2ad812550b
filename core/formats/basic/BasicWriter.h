#pragma once

#include "core/formats/Format.h"

namespace meikyu {

/// For each floor, quoted symbol rows and then colour rows, with a loader that POKEs the image.
Output writeBasic(const Export& job);

/// The image in hex with a checksum on each line, and a loader that names a mistyped line.
Output writeBasicHex(const Export& job);

/// The image as decimal DATA, with no loader.
Output writeBasicData(const Export& job);

// The memory that the two loaders and their maps take.
pc8001::Load basicLoad(const Export& job);
pc8001::Load basicHexLoad(const Export& job);

} // namespace meikyu
