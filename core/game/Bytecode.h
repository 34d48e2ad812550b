#pragma once

#include "core/game/DataPool.h"
#include "core/play/story/Plot.h"

namespace meikyu {

/// Puts one of the plot's scripts in the pool, with its texts, and gives its address. The
/// operations are listed in resources/engine/layout.h.
int addScript(DataPool& pool, const Plot& plot, const Script& script);
/// A script that gives gold while the flag is clear, and then sets it.
int addPlainChest(DataPool& pool, int flag, int gold);
int addFixedWarp(DataPool& pool, Position target);

} // namespace meikyu
