#pragma once

#include "core/import/Grid.h"

namespace meikyu {

/// Takes from a sheet the rows that draw mazes with thin walls. Each becomes a grid whose values
/// are the marks in its cells. Any of these styles is read, at any number of characters to a cell:
///
///   +--+--+       _____       ┌─┬─┐
///   |     |      |  _  |      │ ╵ │
///   +  +--+      |_|___|      └───┘
QList<Grid> takeDrawings(Sheet& sheet);

} // namespace meikyu
