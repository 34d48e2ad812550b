#pragma once

#include "core/import/Grid.h"

namespace meikyu {

/// The maze that some of the lines draw with thin walls, if they do. Its values are the marks in
/// its cells. Any of these styles is read, at any number of characters to a cell:
///
///   +--+--+       _____       ┌─┬─┐
///   |     |      |  _  |      │ ╵ │
///   +  +--+      |_|___|      └───┘
std::optional<Grid> drawingIn(QList<Line> lines);

} // namespace meikyu
