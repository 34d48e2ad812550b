#pragma once

#include "core/formats/Sections.h"
#include "core/pc8001/Block.h"

namespace meikyu {

/// The image and nothing else, so reading it needs a size.

Sections binSections(const Input& input);
Output writeBin(const Export& job);

/// The block of memory that the export fills, and its extent.
pc8001::Block blockOf(const Export& job);
pc8001::Load blockLoad(const Export& job);

/// The sizes whose floors divide an image of `length` bytes, the likeliest first.
QList<QSize> sizesThatFit(qsizetype length);

} // namespace meikyu
