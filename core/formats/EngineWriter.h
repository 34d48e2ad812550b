#pragma once

#include "core/formats/Format.h"
#include "core/pc8001/tape/TapeRecords.h"

namespace meikyu {

// Games that run on the engine.

/// Makes the tape, and puts it in a container with `wrap`.
Output writeEngineTape(const Export& job, QByteArray (*wrap)(const QList<pc8001::TapeFile>&));
/// A picture of the machine's RAM, which an emulator starts at once.
Output writeN80(const Export& job);

Output writeHtml(const Export& job);

} // namespace meikyu
