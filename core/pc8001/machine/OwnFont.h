#pragma once

#include "core/pc8001/machine/Display.h"

namespace meikyu::pc8001 {

/// NEC's font is in ROM, so the built-in machine has its own, from resources/engine/font.txt.
const Font& ownFont();

} // namespace meikyu::pc8001
