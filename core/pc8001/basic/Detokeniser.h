#pragma once

#include "core/pc8001/basic/Tokeniser.h"

#include <optional>

// Constants can hold 00, so tokenised text is walked token by token. Links on real tapes can be
// meaningless, and are only tested for zero.

namespace meikyu::pc8001 {

/// The length of the program at the start of `memory`; nothing if it is cut off.
std::optional<qsizetype> tokenisedLength(QByteArrayView memory);

/// The program's lines as LIST would show them.
Program detokenise(QByteArrayView memory);

} // namespace meikyu::pc8001
