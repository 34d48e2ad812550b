#pragma once

#include "ui/views/Glyphs.h"

class QPainter;

namespace meikyu {

/// How far a thin wall reaches to each side of its grid line, on cells of this size.
double halfWallWidth(double cellSize);
/// The colour that stands for a kind of thin wall.
QColor edgeInk(Kind kind, MapStyle style = {});

/// Draws a thin wall across the middle of `rect`, a cell's square centred on the edge. The edge is
/// on that `side` of its cell. The wall reaches past `rect` by its half width, to fill the corners.
void drawEdge(QPainter& painter, const QRectF& rect, Kind kind, Direction side,
              MapStyle style = {});
/// Draws, in the same square, the sign that the way on `side` leads round to the far side of the
/// floor.
void drawWrapSign(QPainter& painter, const QRectF& rect, Direction side, MapStyle style = {});

} // namespace meikyu
