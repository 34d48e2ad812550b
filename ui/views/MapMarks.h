#pragma once

#include "core/model/Position.h"
#include "ui/views/MapViewport.h"

#include <QColor>
#include <QLineF>

class QPainter;

// What is drawn over and around a map.

namespace meikyu {

/// Coordinates along the top and left of the map, with those of `current` picked out.
void drawRulers(QPainter& painter, const MapViewport& viewport, std::optional<QPoint> current);

/// An arrowhead in `cell`, which stays visible however small the cell is.
void drawParty(QPainter& painter, const QRectF& cell, Direction facing);

/// A two-tone frame that shows on any colour.
void drawFrame(QPainter& painter, const QRectF& rect, const QColor& colour);

/// Lays `colourOf(cell)`, which may be partly or wholly transparent, over each visible cell.
void tintCells(QPainter& painter, const MapViewport& viewport,
               const std::function<QRgb(QPoint)>& colourOf);

QLineF sideOf(const QRectF& rect, Direction side);

/// A line of text along the bottom of the map.
void drawCaption(QPainter& painter, const MapViewport& viewport, const QString& text);

} // namespace meikyu
