#pragma once

#include "core/formats/Format.h"

namespace meikyu {

/// A row of decimal bytes, or of the legend's values, for each map row, with an empty line between
/// floors. Meikyu's remark comes first only if the rows would otherwise be misread.
Output writeCsv(const Export& job);

} // namespace meikyu
