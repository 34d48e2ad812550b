#pragma once

#include "core/formats/Format.h"

namespace meikyu {

/// The format named in the options, or else the one that the file shows. Null for a project.
/// Throws an Error if there is no such format.
const Format* formatOf(const Input& input);

/// Reads a project, or makes one of a map in any readable format. Throws an Error placed in the
/// input's file.
Imported readDungeon(const Input& input);

} // namespace meikyu
