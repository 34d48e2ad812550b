#pragma once

#include "core/pc8001/screen/Drawing.h"

// A sprite is a drawing as the Z80 routine reads it: strokes, and then 00. A stroke is a byte of
// type and length, a word that says where it starts, and then:
//
//   00llllll  across  one byte of dots, for l characters to the right
//   01llllll  down    one byte of dots, for l characters downwards
//   10llllll  scatter l pairs: a byte of dots, and how far on the next character is
//   11llllll  wipe    nothing; clears l characters to the right

namespace meikyu::pc8001 {

/// Places count from the top of `baseColumn`, so a drawing that has only moved sideways gives the
/// same sprite.
QByteArray spriteOf(const Drawing& drawing, int baseColumn);

} // namespace meikyu::pc8001
