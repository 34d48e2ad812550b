#include "ui/views/MapMarks.h"

#include "ui/tools/StartTool.h"
#include "ui/views/EdgeGlyphs.h"

#include <QFont>
#include <QImage>
#include <QPainter>
#include <QPainterPath>
#include <QPolygonF>
#include <QTransform>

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

/// Smaller cells get no outline, which would fill them, and a closer hatch instead.
constexpr int leastPixelsForOutline = 6;

QImage hatchTile(const QColor& colour, Hatch hatch, int spacing)
{
    QImage tile(spacing, spacing, QImage::Format_ARGB32_Premultiplied);
    tile.fill(Qt::transparent);
    for (int x = 0; x < spacing; ++x)
        tile.setPixelColor(x, hatch == Hatch::Falling ? x : spacing - 1 - x, colour);
    return tile;
}

void drawHatch(QPainter& painter, const MapViewport& viewport, const Area& area, const QImage& tile)
{
    const QRect cells = area.bounds() & viewport.visibleCells();
    QImage mask(cells.size(), QImage::Format_ARGB32_Premultiplied);
    auto* pixel = reinterpret_cast<QRgb*>(mask.bits());
    forEachPoint(cells, [&](QPoint point) { *pixel++ = area.contains(point) ? 0xffffffff : 0; });

    QImage layer = mask.scaled(cells.size() * viewport.cellPixels());
    QPainter lines(&layer);
    lines.setCompositionMode(QPainter::CompositionMode_SourceIn);
    lines.setBrushOrigin(-cells.topLeft() * viewport.cellPixels());
    lines.fillRect(layer.rect(), tile);
    lines.end();
    painter.drawImage(viewport.rectOf(cells), layer);
}

void drawOutline(QPainter& painter, const MapViewport& viewport, const Area& area,
                 const QColor& colour)
{
    const double inset = halfWallWidth(viewport.cellSize());
    const double width = viewport.cellSize() < 16 ? 1 : 2;
    forEachPoint(area.bounds() & viewport.visibleCells(), [&](QPoint point) {
        if (!area.contains(point))
            return;
        for (const Direction side : allDirections) {
            const QPoint outward = Position().moved(side).point();
            if (area.contains(point + outward))
                continue;
            const QLineF edge = sideOf(viewport.rectOf(point), side);
            painter.fillRect(
                QRectF(edge.p1(), edge.p2() - QPointF(outward) * (inset + width)).normalized(),
                colour);
        }
    });
}

} // namespace

void drawRulers(QPainter& painter, const MapViewport& viewport, Coordinates coordinates,
                std::optional<QPoint> current, MapStyle style)
{
    constexpr double size = MapViewport::rulerSize;
    const QRect cells = viewport.visibleCells();
    const QRectF map = viewport.rectOf(cells) & viewport.area();
    const int interval = labelInterval(viewport.cellSize());
    const auto label = [&](int value, QPointF centre, bool isCurrent) {
        painter.setPen(QColor(isCurrent ? 0xffb02e : style.paper ? 0x50545e : 0x9298a8));
        painter.drawText(QRectF(centre - QPointF(size, size), QSizeF(2 * size, 2 * size)),
                         Qt::AlignCenter, QString::number(value));
    };
    for (int x = cells.left(); x <= cells.right(); ++x) {
        const double centre = viewport.rectOf(QPoint(x, 0)).center().x();
        if (x % interval == 0 && centre >= map.left())
            label(x, {centre, map.top() - size * 0.55}, current && current->x() == x);
    }
    for (int y = cells.top(); y <= cells.bottom(); ++y) {
        const double centre = viewport.rectOf(QPoint(0, y)).center().y();
        if (coordinates.rowOf(y) % interval == 0 && centre >= map.top())
            label(coordinates.rowOf(y), {map.left() - size * 0.58, centre},
                  current && current->y() == y);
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

void drawStart(QPainter& painter, const QRectF& cell, Direction facing)
{
    const double radius = std::max(cell.width() * startBadge.width() / 2, 6.0);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(cell.topLeft() + startBadge.center() * cell.width());
    QPainterPath shape;
    shape.addEllipse(QPointF(), radius, radius);
    QPainterPath point;
    point.addPolygon(QTransform()
                         .rotate(90 * int(facing))
                         .scale(radius, radius)
                         .map(QPolygonF({{-0.6, -0.7}, {0, -1.6}, {0.6, -0.7}})));
    painter.setPen(QPen(Qt::black, 1));
    painter.setBrush(QColor(0x3ee07a));
    painter.drawPath(shape.united(point));

    QFont font = painter.font();
    font.setPixelSize(int(radius * 1.5));
    font.setBold(true);
    painter.setFont(font);
    painter.drawText(QRectF(-radius, -radius, 2 * radius, 2 * radius),
                     Qt::AlignCenter | Qt::TextDontClip, "S");
    painter.restore();
}

void drawFrame(QPainter& painter, const QRectF& rect, const QColor& colour)
{
    // A tiny cell has no inside, so its frame goes round it.
    constexpr double leastRoom = 12;
    const double inset =
        rect.width() < leastRoom ? -2 : halfWallWidth(std::min(rect.width(), 64.0)) + 1;
    const QRectF frame = rect.adjusted(inset, inset, -inset, -inset);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(Qt::black, 1));
    painter.drawRect(frame.adjusted(1, 1, -2, -2));
    painter.setPen(QPen(colour, 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.drawRect(frame);
}

void markArea(QPainter& painter, const MapViewport& viewport, const Area& area,
              const QColor& colour, Hatch hatch)
{
    if (!area.bounds().intersects(viewport.visibleCells()))
        return;
    const bool isOutlined = viewport.cellPixels() >= leastPixelsForOutline;
    QColor lines = colour;
    lines.setAlpha(isOutlined ? 150 : 255);
    drawHatch(painter, viewport, area,
              hatchTile(lines, hatch, int((isOutlined ? 12 : 4) * viewport.pixelRatio())));
    if (isOutlined)
        drawOutline(painter, viewport, area, colour);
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

void drawTrack(QPainter& painter, const MapViewport& viewport, const QList<QLineF>& lines,
               const QColor& colour)
{
    const double width = std::max(1.0, viewport.cellSize() / 8);
    for (const QPen& pen : {QPen(Qt::black, width + 2), QPen(colour, width)}) {
        painter.setPen(pen);
        painter.drawLines(lines);
    }
}

} // namespace meikyu
