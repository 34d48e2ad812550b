#pragma once

#include "core/import/Sheet.h"

// Questions about the shape of some rows, none of which needs to know what a value means.

namespace meikyu {

using Rows = QList<Row>;

/// Anything narrower or shorter has no room for a passage inside a wall.
inline constexpr int leastMapSide = 3;

/// True if `test` holds for more than half of `range`.
template <typename Range, typename Test>
bool mostly(const Range& range, const Test& test)
{
    return 2 * std::ranges::count_if(range, test) > std::ssize(range);
}

qsizetype cellCountOf(const Rows& rows);
/// The width that most of them have.
int usualWidthOf(const Rows& rows);
bool areEquallyWide(const Rows& rows);
/// Their cells, end to end.
QList<ValueId> cellsOf(const Rows& rows);

/// The commonest value round the outside of a rectangle of cells.
struct Border {
    ValueId value = 0;
    double share = 0; ///< Of the border's cells, from 0 to 1.
};
Border borderOf(const QList<ValueId>& cells, int width);

/// True if one value makes the whole border but for a few entrances, and not the whole inside. Such
/// rows are a whole map: nothing beside them belongs to it.
bool isWalledIn(const QList<ValueId>& cells, int width);
bool isWalledIn(const Rows& rows);

/// The rows in parts, with a new one at each gap of at least `least`. A gap after every row is only
/// double spacing, and divides nothing.
QList<Rows> splitAt(Gap least, const Rows& rows);

} // namespace meikyu
