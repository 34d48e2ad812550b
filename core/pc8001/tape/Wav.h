#pragma once

#include "core/base/Progress.h"

#include <QByteArray>

#include <vector>

// A WAV file is "RIFF", a length and "WAVE", and then chunks: a name, a length and a body. "fmt "
// says how the samples in "data" are stored. Numbers are low byte first.

namespace meikyu::pc8001 {

/// One channel of sound, from -1 to 1.
struct Sound {
    double rate; ///< Samples a second.
    std::vector<float> samples;
};

/// The loudest channel, thinned by averaging to no less than `leastRate`. Takes whole numbers of 8
/// to 32 bits, and floating point. Throws an Error for anything else.
Sound soundInWav(QByteArrayView wav, int leastRate, const Progress& progress = {});

} // namespace meikyu::pc8001
