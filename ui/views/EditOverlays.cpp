#include "ui/views/EditOverlays.h"

#include "ui/views/Glyphs.h"
#include "ui/views/MapMarks.h"

#include <QPainter>

namespace meikyu {
namespace {

void drawBorder(QPainter& painter, const MapViewport& viewport, const Area& area)
{
    QList<QLineF> sides;
    forEachPoint(area.bounds() & viewport.visibleCells(), [&](QPoint point) {
        if (!area.contains(point))
            return;
        for (const Direction side : allDirections) {
            if (!area.contains(Position::at(point, 0).moved(side).point()))
                sides << sideOf(viewport.rectOf(point), side);
        }
    });
    painter.setPen(QPen(Qt::white, 0));
    painter.drawLines(sides);
}

} // namespace

MapView::Overlay selectionOverlay(const Document& document)
{
    return [&document](QPainter& painter, const MapViewport& viewport) {
        if (const Area& area = document.current().selection; !area.isEmpty()) {
            tintCells(painter, viewport, [&](QPoint point) {
                return area.contains(point) ? qRgba(40, 130, 255, 110) : 0;
            });
            if (viewport.cellPixels() >= 6)
                drawBorder(painter, viewport, area);
        }
        painter.setPen(QPen(QColor(0x4aa3ff), 2));
        painter.drawRect(viewport.rectOf(document.chosenCell().point()).adjusted(1, 1, -1, -1));
    };
}

MapView::Overlay neighbourOverlay(const Document& document, std::function<int()> offset)
{
    return [&document, offset = std::move(offset),
            renderer = MapRenderer()](QPainter& painter, const MapViewport& viewport) mutable {
        const int index = document.floorIndex() + offset();
        if (offset() == 0 || index < 0 || index >= document.dungeon().floorCount())
            return;
        const Floor& floor = document.dungeon().floor(index);
        const QRect cells = viewport.visibleCells();
        painter.setOpacity(0.25);
        painter.drawImage(viewport.rectOf(cells),
                          renderer.render(floor, cells, viewport.cellPixels()));
        painter.setOpacity(0.55);
        forEachPoint(cells, [&](QPoint point) {
            if (isLadder(floor.at(point).kind()))
                drawCell(painter, viewport.rectOf(point), floor.at(point));
        });
    };
}

} // namespace meikyu
