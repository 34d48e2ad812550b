#pragma once

#include "core/formats/Sections.h"

// Tapes that the monitor's L loads, with the user's BASIC program first if there is one.

namespace meikyu {

Output writeCmt(const Dungeon& dungeon, const WriteOptions& options);
Output writeT88(const Dungeon& dungeon, const WriteOptions& options);
Output writeWav(const Dungeon& dungeon, const WriteOptions& options);

/// The blocks of a CMT or T88 tape, whichever it is, and the runs of DATA in its programs.
Sections tapeSections(const Input& input);

/// True if the bytes begin as a tape does.
bool looksLikeTape(QByteArrayView bytes);

} // namespace meikyu
