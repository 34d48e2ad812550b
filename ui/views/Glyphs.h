#pragma once

#include "core/model/Cell.h"

#include <QColor>
#include <QIcon>

class QPainter;

namespace meikyu {

QColor screenColour(Colour colour);

/// The colour behind a cell's glyph. Floors are dimmer than walls, so that a map reads at a glance.
QColor backgroundOf(Cell cell);

/// Draws a cell as the map shows it: its colour, its kind's glyph and its mark.
void drawCell(QPainter& painter, const QRectF& rect, Cell cell);

QIcon cellIcon(Cell cell);
QIcon colourIcon(Colour colour);

/// Draws a thin wall across the middle of `rect`, a cell's square centred on the edge. The edge is
/// on that `side` of its cell.
void drawEdge(QPainter& painter, const QRectF& rect, Kind kind, Direction side);

} // namespace meikyu
