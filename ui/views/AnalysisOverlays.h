#pragma once

#include "ui/document/Analysis.h"
#include "ui/views/MapLayers.h"
#include "ui/views/MapView.h"

namespace meikyu {

/// Marks the regions at fault on the floor being edited, and tints cells for the overlay that is
/// chosen.
MapView::Overlay analysisShading(const Document& document, const Analysis& analysis,
                                 const MapLayers& layers);
/// What goes over the walls: the problems' badges, and the overlay's figures and caption.
MapView::Overlay analysisLabels(const Document& document, const Analysis& analysis,
                                const MapLayers& layers);

} // namespace meikyu
