#pragma once

#include "core/model/Cell.h"

#include <QKeySequence>

// The keys are letters and digits, which lie in the same places on Japanese and US keyboards.

namespace meikyu {

inline QKeySequence keyFor(Kind kind)
{
    constexpr std::array<const char*, kindCount> keys{"Q", "H",       "J", "K",      "Shift+T", "T",
                                                      "U", "D",       "L", "N",      "V",       "O",
                                                      "W", "Shift+N", "C", "Shift+O"};
    return {keys[int(kind)]};
}

/// The colour's number on the PC-8001.
inline QKeySequence keyFor(Colour colour)
{
    return {QString::number(int(colour))};
}

} // namespace meikyu
