#pragma once

#include "core/import/Tally.h"

// Reading a grid as Meikyu's own bytes or symbols.

namespace meikyu {

/// The radix of a grid's bare numbers, as given or as they show it; nothing if they could be
/// either.
std::optional<int> radixOf(const Grid& grid, const ReadOptions& options);

/// The grid with its hex digits taken in pairs, if it is made of them: "C700C7".
std::optional<Grid> inHexPairs(const Grid& grid);

/// The kind that a value is to Meikyu, if it is one of its bytes or, for symbols, one of those.
std::optional<Kind> ownKindOf(const ValueUse& value, bool isNumbers, const Layout& layout);
/// True if every value is Meikyu's, and there are both solid walls and open cells.
bool looksLikeMeikyus(const Tally& tally, bool isNumbers, const Layout& layout);
/// The Error for the first value that is not Meikyu's, if there is one.
std::optional<Error> firstForeignValue(const Tally& tally, bool isNumbers, const Layout& layout);

/// The image that the grid holds, in `layout`. Without colours, walls are white and floors black.
/// Throws an Error at the first value that does not belong.
QByteArray ownImageOf(const Grid& grid, const Tally& tally, const Layout& layout, int width);

} // namespace meikyu
