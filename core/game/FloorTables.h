#pragma once

#include "core/game/DataPool.h"
#include "core/play/story/Plot.h"

namespace meikyu {

/// Puts each floor's scripts and tables in the pool, and fills in the game's `floors` and
/// `flagCount`. Its `map` must be known.
void addFloors(DataPool& pool, const Plot& plot, engine::Game& game, const Progress& progress);

} // namespace meikyu
