#pragma once

#include "core/formats/Format.h"

// A row of decimal bytes for each map row, with an empty line between floors. Reading also takes
// symbols, and what spreadsheets add: other separators, quotes, titles and empty rows and columns.

namespace meikyu {

Imported readCsv(const Input& input);
Output writeCsv(const Export& job);

} // namespace meikyu
