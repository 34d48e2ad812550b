#pragma once

#include "core/formats/Project.h"

namespace meikyu {

/// Tells the user what a later Meikyu has put in the project that this one only keeps.
QStringList notesOnUnknown(const Project& project);

} // namespace meikyu
