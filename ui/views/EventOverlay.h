#pragma once

#include "ui/views/MapView.h"

namespace meikyu {

/// Tags each cell that has an event, and links each fixed warp to its target.
MapView::Overlay eventOverlay(const Document& document);

} // namespace meikyu
