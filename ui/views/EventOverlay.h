#pragma once

#include "ui/views/MapLayers.h"
#include "ui/views/MapView.h"

namespace meikyu {

inline constexpr QRgb warpLinkColour = 0xff7ad9;
inline constexpr QRgb eventBadgeColour = 0x8fe3ff;

/// Gives each cell that has an event a badge, and links each fixed warp to its target.
MapView::Overlay eventOverlay(const Document& document, const MapLayers& layers);

} // namespace meikyu
