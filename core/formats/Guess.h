#pragma once

#include "core/formats/Format.h"

namespace meikyu {

/// The id of the format that the contents look like, for input whose name does not show one: pasted
/// text, standard input, or a listing saved as .txt.
QString guessFormat(const Input& input);

} // namespace meikyu
