#pragma once

#include "ui/views/MapView.h"

class QPainter;

namespace meikyu {

inline constexpr QRgb storyColour = 0xffd75e;

/// Where a spot's glyph goes in a cell's place on a map.
QRectF glyphRectOf(Spot spot, const QRectF& cell);
/// The glyph of each event on a floor, and the lines that join them. `rectOf` places a cell.
void drawStory(QPainter& painter, const Dungeon& dungeon, int floor,
               const std::function<QRectF(QPoint)>& rectOf, std::optional<Spot> chosen = {});

/// Draws that on the map, and shades the dark cells.
MapView::Overlay storyOverlay(const Document& document, const MapLayers& layers);

} // namespace meikyu
