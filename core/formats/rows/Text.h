#pragma once

#include "core/formats/Format.h"

namespace meikyu {

/// For each floor, rows of symbols and then rows of colours. With a legend, only its symbols.
Output writeText(const Export& job);

} // namespace meikyu
