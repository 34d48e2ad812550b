#pragma once

#include "core/formats/Format.h"

// Tapes that the monitor's L loads, with the user's BASIC program first if there is one.

namespace meikyu {

Output writeCmt(const Export& job);
Output writeT88(const Export& job);
Output writeWav(const Export& job);

pc8001::Load tapeLoad(const Export& job);

/// The blocks of a CMT or T88 tape, whichever it is, and the runs of DATA in its programs.
Sections tapeSections(const Input& input);

/// The same, heard in a WAV recording.
Sections recordingSections(const Input& input);

} // namespace meikyu
