#pragma once

#include "core/import/Grid.h"

namespace meikyu {

/// The grids among a sheet's rows, in the order of the file. With a size, lines need not be rows.
QList<Grid> findGrids(Sheet sheet, const ReadOptions& options);

} // namespace meikyu
