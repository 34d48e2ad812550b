#pragma once

#include "core/formats/Format.h"

// The project file holds everything about a dungeon, as JSON with one line for each map row.
// docs/formats.md describes its members.

namespace meikyu {

inline constexpr int projectVersion = 1;

Imported readProject(const Input& input);
Output writeProject(const Dungeon& dungeon, const WriteOptions& options);

} // namespace meikyu
