#pragma once

#include "core/model/Cell.h"

#include <QColor>
#include <QIcon>

class QPainter;

namespace meikyu {

/// How a map is drawn.
struct MapStyle {
    bool paper = false; ///< Dark on white, for printing.
    bool zones = true;
    bool colours = true;

    QColor background() const { return paper ? Qt::white : QColor(0x1b1d24); }
    QColor text() const { return paper ? Qt::black : Qt::white; }
    /// What is drawn for a cell, once the hidden layers are taken from it.
    Cell shown(Cell cell) const;

    bool operator==(const MapStyle&) const = default;
};

QColor screenColour(Colour colour);
/// The colour behind a cell's glyph. Floors are dimmer than walls, so that a map reads at a glance.
QColor backgroundOf(Cell cell, MapStyle style = {});

/// Draws a cell as the map shows it: its colour, its kind's glyph and its mark. A one-way block
/// points along `way`, or else between the two ways that it lets through.
void drawCell(QPainter& painter, const QRectF& rect, Cell cell, MapStyle style = {},
              std::optional<Direction> way = {});

QIcon cellIcon(Cell cell);
/// A thin wall between two black cells.
QIcon edgeIcon(Kind kind);
QIcon colourIcon(Colour colour);

} // namespace meikyu
