#pragma once

#include "ui/document/Analysis.h"
#include "ui/views/MapView.h"

namespace meikyu {

/// Marks the problems on the floor being edited, and draws the overlay that is chosen.
MapView::Overlay analysisOverlay(const Document& document, const Analysis& analysis);

} // namespace meikyu
