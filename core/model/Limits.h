#pragma once

#include <QSize>

namespace meikyu {

inline constexpr int maxSide = 256;
inline constexpr int maxFloors = 255;
inline constexpr int maxCells = 4'194'304;
inline constexpr int maxEvents = 65'535;
inline constexpr qint64 maxFileBytes = 64 * 1024 * 1024;
/// A recording of a tape may be larger: this is 25 minutes of CD sound.
inline constexpr qint64 maxRecordingBytes = 4 * maxFileBytes;

/// Throws an Error that names the limit if a dungeon of these dimensions would pass one.
void checkLimits(qint64 width, qint64 height, qint64 floors);

/// The most floors of `size` that the limits allow.
int mostFloors(QSize size);

} // namespace meikyu
