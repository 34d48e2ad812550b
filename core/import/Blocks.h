#pragma once

#include "core/import/Rows.h"

namespace meikyu {

/// Divides rows of one sort into those that belong together. A row that looks like a damaged part
/// of a map stays with it, so that it is refused and not lost. With a size, lines need not be rows.
QList<Rows> blocksIn(const Rows& rows, std::optional<QSize> size);

/// Pads each block of text that is the outline of a level, as in Sokoban, whose lines end where its
/// wall does:
///
///     ###
///   ### #
///   #  ##
///   ####
///
/// A rectangle with one short row, or rows that are only one short, is a slip and is left as it is.
void padOutlines(Rows& rows, Values& values);

} // namespace meikyu
