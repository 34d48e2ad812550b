#pragma once

#include "core/import/Section.h"

namespace meikyu {

/// Gives a grid's values their meaning. With no option, that is the first of these that fits:
///
/// - as Meikyu's remark says;
/// - Meikyu's bytes or symbols, if that gives both solid walls and open cells;
/// - wall and passage, if there are two values and one makes most of the border.
///
/// Otherwise it throws an Error that lists the values and proposes a legend.
FoundMap readGrid(const Grid& grid, const ReadOptions& options);

/// The grid's values, each with the kind that Meikyu would guess for it.
QList<Proposal> proposalsFor(const Grid& grid, const ReadOptions& options);

/// True if the grid reads as Meikyu's bytes or symbols, with both solid walls and open cells.
bool readsAsMeikyus(const Grid& grid, const ReadOptions& options);

} // namespace meikyu
