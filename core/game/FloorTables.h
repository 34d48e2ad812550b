#pragma once

#include "core/game/DataPool.h"
#include "core/play/story/Plot.h"

namespace meikyu {

/// Puts each floor's scripts and tables in the pool, and fills in the game's `floors` and
/// `flagCount`. Its `map` must be known. Returns the chests with no script, in the order of their
/// flags.
QList<Spot> addFloors(DataPool& pool, const Plot& plot, engine::Game& game,
                      const Progress& progress);

} // namespace meikyu
