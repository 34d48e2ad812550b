#pragma once

#include "core/formats/Format.h"
#include "core/import/Remark.h"

namespace meikyu {

/// The remark that lets an export be read back with no options.
Remark remarkOf(const Export& job);

} // namespace meikyu
