#pragma once

#include "core/formats/Project.h"
#include "core/play/Check.h"

namespace meikyu {

/// The dungeon's own problems, and one for each target that would not fit the machine's memory by
/// the rule that its export keeps.
Report checkProject(const Project& project, Position start, const Progress& progress = {});

/// Applies the remedy of a problem that has one. Throws an Error if that would do harm or not help.
void mend(Project& project, const Problem& problem);

} // namespace meikyu
