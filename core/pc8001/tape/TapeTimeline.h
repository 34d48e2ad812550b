#pragma once

#include "core/pc8001/tape/TapeRecords.h"

// A tape in time: the tones, gaps and data that both a T88 file and a sound are made from.

namespace meikyu::pc8001 {

inline constexpr int ticksPerSecond = 4800;
/// 600 baud, with a start bit and two stop bits.
inline constexpr int ticksPerBit = 8;
inline constexpr int ticksPerByte = 11 * ticksPerBit;

struct Stretch {
    enum class Type : std::uint8_t { Silence, LowTone, HighTone, Data };

    Type type;
    int ticks;
    QByteArray bytes;
};
using Timeline = QList<Stretch>;

Timeline timelineOf(const QList<TapeFile>& files);
int ticksOf(const Timeline& timeline);

/// "The tape runs for 1:05."
QString runningTimeOf(const QList<TapeFile>& files);

} // namespace meikyu::pc8001
