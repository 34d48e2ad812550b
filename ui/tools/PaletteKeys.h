#pragma once

#include "ui/tools/Palette.h"

#include <QKeySequence>

// The keys are letters and digits, which lie in the same places on Japanese and US keyboards.

namespace meikyu {

inline QKeySequence keyFor(Kind kind)
{
    return {infoOf(kind).key};
}

/// The colour's number on the PC-8001.
inline QKeySequence keyFor(Colour colour)
{
    return {QString::number(int(colour))};
}

inline QKeySequence keyFor(Palette::Mode mode)
{
    return {"Ctrl+" + QString::number(int(mode) + 1)};
}

} // namespace meikyu
