#include "ui/views/MapMarks.h"

#include "core/model/Floor.h"

#include <QPainter>

namespace meikyu {
namespace {

/// Every how many cells a coordinate has room to be written.
int labelInterval(double cellSize)
{
    for (const int interval : {1, 2, 5, 10, 20}) {
        if (interval * cellSize >= 24)
            return interval;
    }
    return 50;
}

} // namespace

void drawRulers(QPainter& painter, const MapViewport& viewport, std::optional<QPoint> current)
{
    constexpr double size = MapViewport::rulerSize;
    const QRect cells = viewport.visibleCells();
    const QRectF map = viewport.rectOf(cells) & viewport.area();
    const int interval = labelInterval(viewport.cellSize());
    const auto label = [&](int value, QPointF centre, bool isCurrent) {
        painter.setPen(QColor(isCurrent ? 0xffb02e : 0x9298a8));
        painter.drawText(QRectF(centre - QPointF(size, size), QSizeF(2 * size, 2 * size)),
                         Qt::AlignCenter, QString::number(value));
    };
    for (int x = cells.left(); x <= cells.right(); ++x) {
        const double centre = viewport.rectOf(QPoint(x, 0)).center().x();
        if (x % interval == 0 && centre >= map.left())
            label(x, {centre, map.top() - size * 0.45}, current && current->x() == x);
    }
    for (int y = cells.top(); y <= cells.bottom(); ++y) {
        const double centre = viewport.rectOf(QPoint(0, y)).center().y();
        if (y % interval == 0 && centre >= map.top())
            label(y, {map.left() - size / 2, centre}, current && current->y() == y);
    }
}

void drawParty(QPainter& painter, const QRectF& cell, Direction facing)
{
    const double size = std::max(cell.width(), 16.0);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(cell.center());
    painter.rotate(90 * int(facing));
    painter.scale(size, size);
    painter.setPen(QPen(Qt::black, 0.06, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(QColor(0xff9a1f));
    painter.drawPolygon(QPolygonF({{0, -0.36}, {0.3, 0.32}, {0, 0.15}, {-0.3, 0.32}}));
    painter.restore();
}

void drawFrame(QPainter& painter, const QRectF& rect, const QColor& colour)
{
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(Qt::black, 4, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.drawRect(rect);
    painter.setPen(QPen(colour, 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.drawRect(rect);
}

void tintCells(QPainter& painter, const MapViewport& viewport,
               const std::function<QRgb(QPoint)>& colourOf)
{
    const QRect cells = viewport.visibleCells();
    QImage image(cells.size(), QImage::Format_ARGB32_Premultiplied);
    auto* pixel = reinterpret_cast<QRgb*>(image.bits());
    forEachPoint(cells, [&](QPoint point) { *pixel++ = qPremultiply(colourOf(point)); });
    painter.drawImage(viewport.rectOf(cells), image);
}

QLineF sideOf(const QRectF& rect, Direction side)
{
    const std::array corners{rect.topLeft(), rect.topRight(), rect.bottomRight(),
                             rect.bottomLeft()};
    return {corners[int(side)], corners[int(clockwise(side))]};
}

void drawCaption(QPainter& painter, const MapViewport& viewport, const QString& text)
{
    const QRectF bounds =
        painter.boundingRect(viewport.area().adjusted(0, 0, 0, -5),
                             Qt::AlignHCenter | Qt::AlignBottom | Qt::TextWordWrap, text);
    painter.fillRect(bounds.adjusted(-8, -4, 8, 4), QColor(0, 0, 0, 215));
    painter.setPen(Qt::white);
    painter.drawText(bounds, Qt::AlignCenter | Qt::TextWordWrap, text);
}

} // namespace meikyu
