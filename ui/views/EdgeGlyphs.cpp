#include "ui/views/EdgeGlyphs.h"

#include <QPainter>
#include <QPolygonF>

// Each glyph is drawn along the x axis, centred on the origin.

namespace meikyu {
namespace {

QRectF bar(double halfLength, double halfWidth)
{
    return {-halfLength, -halfWidth, 2 * halfLength, 2 * halfWidth};
}

void drawFalseWall(QPainter& painter, double size, const QColor& wall, const QColor& ink)
{
    const double half = halfWallWidth(size);
    for (const int end : {-1, 1})
        painter.fillRect(bar(half, half).translated(end * size / 2, 0), wall);
    for (const int dash : {-1, 0, 1})
        painter.fillRect(
            bar(std::round(size * 0.075), half).translated(std::round(dash * size * 0.26), 0), ink);
}

void drawDoor(QPainter& painter, double size, bool isClosed, MapStyle style)
{
    const QRectF door = bar(std::round(size * 0.26), std::round(size * 0.15));
    const double frame = std::max(1.0, std::round(size / 18));
    painter.fillRect(door, edgeInk(Kind::ClosedDoor, style));
    if (!isClosed)
        painter.fillRect(door.adjusted(frame, frame, -frame, -frame), backgroundOf(Cell(), style));
}

/// An arrowhead that points towards positive y if `sign` is 1.
void drawArrowhead(QPainter& painter, double size, int sign, const QColor& ink, MapStyle style)
{
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(backgroundOf(Cell(), style), size / 30));
    painter.setBrush(ink);
    painter.drawPolygon(QPolygonF({{-0.2 * size, -sign * 0.06 * size},
                                   {0.2 * size, -sign * 0.06 * size},
                                   {0, sign * 0.36 * size}}));
}

} // namespace

double halfWallWidth(double cellSize)
{
    return std::max(1.0, std::round(cellSize / 17));
}

QColor edgeInk(Kind kind, MapStyle style)
{
    if (isSolid(kind))
        return {style.paper ? 0x14161cU : 0xecececU};
    if (isOneWay(kind))
        return {style.paper ? 0x12914bU : 0x6cf0a0U};
    if (isDoor(kind))
        return {style.paper ? 0xb87800U : 0xf4c430U};
    return {style.paper ? 0x8a3fd6U : 0xd9a6ffU};
}

void drawEdge(QPainter& painter, const QRectF& rect, Kind kind, Direction side, MapStyle style)
{
    const double size = rect.width();
    const double half = halfWallWidth(size);
    const QColor wall = edgeInk(Kind::Wall, style);
    painter.save();
    painter.translate(rect.center());
    // Transposing turns south into east, which is what the one-way kinds need.
    if (isEastOrWest(side))
        painter.setTransform({0, 1, 1, 0, 0, 0}, true);

    if (!isSolid(kind) && !isDoor(kind) && !isOneWay(kind))
        drawFalseWall(painter, size, wall, edgeInk(kind, style));
    else
        painter.fillRect(bar(size / 2 + half, half), wall);
    if (isDoor(kind))
        drawDoor(painter, size, infoOf(kind).southOrEast.rule == PassRule::Open, style);
    if (isOneWay(kind))
        drawArrowhead(painter, size, infoOf(kind).southOrEast.rule == PassRule::Stop ? -1 : 1,
                      edgeInk(kind, style), style);
    painter.restore();
}

void drawWrapSign(QPainter& painter, const QRectF& rect, Direction side, MapStyle style)
{
    const double size = std::min(rect.width(), 40.0);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(rect.center());
    painter.rotate(90 * int(side));
    painter.setPen(QPen(QColor(style.paper ? 0x0a78b5 : 0x55d6ff), std::max(1.0, size / 14),
                        Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    for (const double y : {-0.14, 0.04})
        painter.drawPolyline(QPolygonF(
            {QPointF(-0.2, y + 0.17) * size, QPointF(0, y) * size, QPointF(0.2, y + 0.17) * size}));
    painter.restore();
}

} // namespace meikyu
