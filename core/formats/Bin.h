#pragma once

#include "core/formats/Sections.h"

namespace meikyu {

/// The image and nothing else, so reading it needs a size.

Sections binSections(const Input& input);
Output writeBin(const Dungeon& dungeon, const WriteOptions& options);

/// The sizes whose floors divide an image of `length` bytes, the likeliest first.
QList<QSize> sizesThatFit(qsizetype length);

} // namespace meikyu
