#pragma once

#include "core/pc8001/tape/TapeTimeline.h"

// On tape, a 0 is two cycles of 1200 Hz and a 1 is four of 2400 Hz. A byte is a start bit (0),
// eight bits lowest first, and two stop bits (1).

namespace meikyu::pc8001 {

inline constexpr int baud = ticksPerSecond / ticksPerBit;
inline constexpr int lowToneHertz = 1200;
inline constexpr int highToneHertz = 2400;

/// A 16-bit mono WAV file at 48 kHz, which gives exactly 80 samples a bit.
QByteArray wavOf(const Timeline& timeline);

} // namespace meikyu::pc8001
