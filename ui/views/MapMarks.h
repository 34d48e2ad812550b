#pragma once

#include "core/edit/Area.h"
#include "core/model/Position.h"
#include "ui/document/Coordinates.h"
#include "ui/views/Glyphs.h"
#include "ui/views/MapViewport.h"

#include <QColor>
#include <QLineF>

class QPainter;

// What is drawn over and around a map.

namespace meikyu {

/// Coordinates along the top and left of the map, with those of `current` picked out.
void drawRulers(QPainter& painter, const MapViewport& viewport, Coordinates coordinates,
                std::optional<QPoint> current, MapStyle style = {});

/// An arrowhead in `cell`, which stays visible however small the cell is.
void drawParty(QPainter& painter, const QRectF& cell, Direction facing);

/// The start's badge, with a point the way that it faces. It too stays visible.
void drawStart(QPainter& painter, const QRectF& cell, Direction facing);
/// A two-tone frame just inside `rect`, which shows on any colour and keeps clear of thin walls.
void drawFrame(QPainter& painter, const QRectF& rect, const QColor& colour);

/// Lays `colourOf(cell)`, which may be partly or wholly transparent, over each visible cell.
void tintCells(QPainter& painter, const MapViewport& viewport,
               const std::function<QRgb(QPoint)>& colourOf);

enum class Hatch : std::uint8_t { Rising, Falling };
/// Marks an area in a way that no cell's own colour does: with an outline and sparse diagonal
/// lines.
void markArea(QPainter& painter, const MapViewport& viewport, const Area& area,
              const QColor& colour, Hatch hatch);

QLineF sideOf(const QRectF& rect, Direction side);

/// The lines of a route, edged so that they show on any colour.
void drawTrack(QPainter& painter, const MapViewport& viewport, const QList<QLineF>& lines,
               const QColor& colour);

/// A line of text along the bottom of the map.
void drawCaption(QPainter& painter, const MapViewport& viewport, const QString& text);

} // namespace meikyu
