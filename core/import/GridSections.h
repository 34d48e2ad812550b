#pragma once

#include "core/import/Section.h"

namespace meikyu {

/// The grids that are worth offering. Where there are several, those are the ones that could be
/// maps, or that have Meikyu's remark, or that fill floors of the size given.
Sections sectionsOf(const QList<Grid>& grids, const ReadOptions& options);
/// The same, for the grids in a sheet.
Sections sectionsOf(Sheet sheet, const ReadOptions& options);

} // namespace meikyu
