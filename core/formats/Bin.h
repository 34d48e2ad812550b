#pragma once

#include "core/formats/Format.h"
#include "core/pc8001/Block.h"

namespace meikyu {

/// The image and nothing else, so reading it needs a size.
Sections binSections(const Input& input);
/// The same, for a block of memory in a file that may hold several.
Section blockSection(const QByteArray& bytes, int address, DungeonOptions has);
Output writeBin(const Export& job);

/// The block of memory that the export fills, and its extent.
pc8001::Block blockOf(const Export& job);
pc8001::Load blockLoad(const Export& job);

/// The sizes whose floors divide an image of `length` bytes, the likeliest first.
QList<QSize> sizesThatFit(qsizetype length);

} // namespace meikyu
