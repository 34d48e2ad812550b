#include "ui/views/EventOverlay.h"

#include <QPainter>

namespace meikyu {
namespace {

constexpr QRgb linkColour = 0xff7ad9;
constexpr QRgb tagColour = 0x8fe3ff;

/// A small label in a corner of the cell, or a dot if the cell is too small for one.
void drawTag(QPainter& painter, const QRectF& cell, const QString& text, QRgb colour,
             Qt::Alignment corner)
{
    if (cell.width() < 16) {
        painter.fillRect(QRectF(cell.center() - QPointF(2, 2), QSizeF(4, 4)), QColor(colour));
        return;
    }
    const QRectF bounds = painter.boundingRect(cell, int(corner), text).adjusted(-2, 1, 1, -1);
    painter.fillRect(bounds, QColor(colour));
    painter.setPen(Qt::black);
    painter.drawText(bounds, Qt::AlignCenter | Qt::TextDontClip, text);
}

void drawLink(QPainter& painter, const MapViewport& viewport, Position warp, Position target,
              int floor)
{
    const QRectF from = viewport.rectOf(warp.point());
    const QRectF to = viewport.rectOf(target.point());
    const double radius = std::max(3.0, to.width() * 0.3);
    if (target.floor == floor) {
        painter.setPen(QPen(QColor(linkColour), 2));
        painter.drawEllipse(to.center(), radius, radius);
    }
    if (warp.floor == floor && target.floor == floor) {
        painter.setPen(QPen(QColor(linkColour), 1.5, Qt::DashLine));
        painter.drawLine(from.center(), to.center());
    } else if (warp.floor == floor) {
        drawTag(painter, from, "→" + floorLabel(target.floor), linkColour,
                Qt::AlignTop | Qt::AlignRight);
    } else if (target.floor == floor) {
        drawTag(painter, to, floorLabel(warp.floor) + "→", linkColour,
                Qt::AlignTop | Qt::AlignLeft);
    }
}

} // namespace

MapView::Overlay eventOverlay(const Document& document)
{
    return [&document](QPainter& painter, const MapViewport& viewport) {
        const Dungeon& dungeon = document.dungeon();
        const QRect visible = viewport.visibleCells();
        QFont font = painter.font();
        font.setPixelSize(std::clamp(int(viewport.cellSize() * 0.3), 9, 14));
        painter.setFont(font);
        painter.setRenderHint(QPainter::Antialiasing);
        dungeon.forEachEvent([&](Position place, const Event& event) {
            if (event.target && dungeon.kind(place) == Kind::Warp)
                drawLink(painter, viewport, place, *event.target, document.floorIndex());
            if (place.floor == document.floorIndex() && visible.contains(place.point())
                && (event.number || !event.note.isEmpty()))
                drawTag(painter, viewport.rectOf(place.point()),
                        event.number ? QString::number(*event.number) : "…", tagColour,
                        Qt::AlignBottom | Qt::AlignRight);
        });
    };
}

} // namespace meikyu
