#pragma once

#include "core/import/Grid.h"
#include "core/import/Tally.h"

namespace meikyu {

/// The kind that each of a grid's values most likely stands for, in the order of `tally.values`.
Legend guessLegend(const Grid& grid, const Tally& tally, int width);

/// True if that guess is safe to use unasked: there are two values, and one makes most of the
/// border. A field of 0 with a few walls in it has such a border too, so a value that looks empty
/// must not also fill most of the inside.
bool isGuessSafe(const Tally& tally, int width);

} // namespace meikyu
