#pragma once

#include "core/formats/Format.h"

// A map as plain text: for each floor, rows of symbols and then, optionally, rows of colours.
// Blank lines and titles separate floors.

namespace meikyu {

Imported readText(const Input& input);
Output writeText(const Export& job);

} // namespace meikyu
