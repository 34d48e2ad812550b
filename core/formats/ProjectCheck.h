#pragma once

#include "core/formats/Project.h"
#include "core/play/Check.h"

namespace meikyu {

/// The dungeon's own problems; one for each target that would not fit the machine's memory by the
/// rule that its export keeps; and those of the programs that the targets put on tape.
Report checkProject(const Project& project, Position start, const Progress& progress = {});

/// Adds the problems of a listing. Throws an Error if it cannot be read.
void addProblemsOfProgram(Report& report, const QString& path, const QString& encoding);

/// Applies the remedy of a problem that has one. Throws an Error if that would do harm or not help.
void mend(Project& project, const Problem& problem);

} // namespace meikyu
