#pragma once

#include "core/formats/Format.h"
#include "core/pc8001/basic/Tokeniser.h"

// The starter is a short N-BASIC game, in resources/basic, for its author to build on.

namespace meikyu {

/// The author's program with Meikyu's lines refreshed, or a new starter if there is none. A program
/// without the mark is returned as it is. Throws an Error if the mark has been renumbered.
pc8001::Program gameProgram(const Export& job, const pc8001::Load& load);

/// The starter alone.
Output writeStarter(const Export& job);

} // namespace meikyu
