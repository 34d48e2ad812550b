#pragma once

#include "ui/views/MapLayers.h"
#include "ui/views/MapView.h"

namespace meikyu {

/// Marks the selection, and frames the chosen cell.
MapView::Overlay selectionOverlay(const Document& document);

/// Shows the floor above or below faintly, and its ladders less so.
MapView::Overlay neighbourOverlay(const Document& document, const MapLayers& layers);

} // namespace meikyu
