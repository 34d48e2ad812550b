#pragma once

#include "core/pc8001/tape/TapeTimeline.h"

// A T88 file is a signature and then tags: id, body length, body. Numbers are low byte first.
//
//   0001              version      0100
//   0100, 0102, 0103  silence, 1200 Hz, 2400 Hz     start (4), length (4), in ticks
//   0101              data         start (4), length (4), count (2), type (2), bytes
//   0000              end

namespace meikyu::pc8001 {

QByteArray t88Of(const Timeline& timeline);

bool isT88(QByteArrayView bytes);

/// The bytes of all the data tags. Times, baud rates and unknown tags are ignored, because real
/// files get them wrong. Throws an Error if a tag is cut off.
QByteArray tapeInT88(QByteArrayView bytes);

} // namespace meikyu::pc8001
