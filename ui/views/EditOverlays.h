#pragma once

#include "ui/views/MapView.h"

namespace meikyu {

/// Tints and outlines the selection, and frames the chosen cell.
MapView::Overlay selectionOverlay(const Document& document);

/// Shows the floor `offset()` below the one being edited faintly, and its ladders less so.
MapView::Overlay neighbourOverlay(const Document& document, std::function<int()> offset);

} // namespace meikyu
