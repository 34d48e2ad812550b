#include "ui/views/EditOverlays.h"

#include "ui/views/Glyphs.h"
#include "ui/views/MapMarks.h"

#include <QPainter>

namespace meikyu {
MapView::Overlay selectionOverlay(const Document& document)
{
    return [&document](QPainter& painter, const MapViewport& viewport) {
        const QColor blue(0x4aa3ff);
        markArea(painter, viewport, document.current().selection, blue, Hatch::Falling);
        drawFrame(painter, viewport.rectOf(document.chosenCell().point()), blue);
    };
}

MapView::Overlay neighbourOverlay(const Document& document, const MapLayers& layers)
{
    return [&document, &layers, renderer = MapRenderer()](QPainter& painter,
                                                          const MapViewport& viewport) mutable {
        const int index = document.floorIndex() + layers.neighbour;
        if (layers.neighbour == 0 || index < 0 || index >= document.dungeon().floorCount())
            return;
        const Floor& floor = document.dungeon().floor(index);
        const QRect cells = viewport.visibleCells();
        painter.setOpacity(0.25);
        renderer.drawCells(painter, viewport.rectOf(cells), floor, cells, viewport.cellPixels());
        renderer.drawWalls(painter, viewport.rectOf(cells), floor, cells, viewport.cellPixels());
        painter.setOpacity(0.55);
        forEachPoint(cells, [&](QPoint point) {
            if (isLadder(floor.at(point).kind()))
                drawCell(painter, viewport.rectOf(point), floor.at(point));
        });
    };
}

} // namespace meikyu
