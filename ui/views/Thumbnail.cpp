#include "ui/views/Thumbnail.h"

#include "ui/views/Icons.h"
#include "ui/views/MapRenderer.h"

#include <QPainter>

namespace meikyu {

QIcon thumbnailOf(const Floor& floor)
{
    return drawnIcon([floor](QPainter& painter, const QRect& rect, QIcon::Mode) {
        // On a large floor, thin walls would be finer than a thumbnail's pixels.
        constexpr int mostCellsWithWalls = 64 * 64;
        constexpr int pixelsForWalls = 4;
        const bool showsWalls = floor.hasEdges() && floor.cells().size() <= mostCellsWithWalls;
        const int pixels = showsWalls ? pixelsForWalls : 1;
        QRect target(QPoint(), floor.size().scaled(rect.size(), Qt::KeepAspectRatio));
        target.moveCenter(rect.center());
        painter.setRenderHint(QPainter::SmoothPixmapTransform,
                              floor.size().width() * pixels > rect.width());
        MapRenderer({.zones = false})
            .draw(painter, target, showsWalls ? floor : Floor(floor.size(), floor.cells()), pixels);
    });
}

} // namespace meikyu
