#pragma once

#include "core/base/Progress.h"

#include <QByteArray>

namespace meikyu::pc8001 {

/// The bytes in a WAV recording of a tape. Hiss and either polarity do no harm, and the speed may
/// be a few percent off, or drift. What is heard between the files is junk, for the caller to pass
/// over.
QByteArray bytesInRecording(QByteArrayView wav, const Progress& progress = {});

} // namespace meikyu::pc8001
