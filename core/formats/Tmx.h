#pragma once

#include "core/formats/Format.h"

namespace meikyu {

/// A map for Tiled that carries its own tileset, and reads back with its floors' names, its start
/// and its events. TiledTiles.h describes it.
Output writeTmx(const Export& job);

} // namespace meikyu
