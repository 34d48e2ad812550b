#include "ui/views/Glyphs.h"

#include "ui/views/EdgeGlyphs.h"
#include "ui/views/Icons.h"

#include <QPainter>
#include <QPolygonF>

#include <cmath>

namespace meikyu {
namespace {

/// Below this many pixels a glyph is a smudge, so a dot stands in for it.
constexpr double smallestGlyph = 7;
/// Below this many, a zone's dots would run together, so a tint stands in for them.
constexpr double smallestStipple = 12;

QColor inkOn(const QColor& background)
{
    return qGray(background.rgb()) > 105 ? QColor(0x14161c) : QColor(0xffffff);
}

void drawMark(QPainter& painter, const QRectF& rect, const QColor& ink)
{
    const double side = rect.width() * 0.3;
    const QPointF corner = rect.topRight();
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(ink);
    painter.drawPolygon(QPolygonF({corner, corner - QPointF(side, 0), corner + QPointF(0, side)}));
    painter.restore();
}

void drawZone(QPainter& painter, const QRectF& rect, Kind kind, MapStyle style)
{
    QColor ink(style.paper ? 0xb5502f : 0xd9826a);
    if (rect.width() >= smallestStipple) {
        drawSvg(painter, QString("glyphs/") + infoOf(kind).id, rect, ink);
        return;
    }
    ink.setAlpha(25 + 25 * infoOf(kind).monsterRate);
    painter.fillRect(rect, ink);
}

/// The glyphs point east.
void drawOneWay(QPainter& painter, const QRectF& rect, Kind kind, std::optional<Direction> way,
                const QColor& ink)
{
    const bool goesSouthEast = crossingOf(kind, Direction::East).rule != PassRule::Stop;
    const int diagonal = goesSouthEast ? 45 : 225;
    painter.save();
    painter.translate(rect.center());
    painter.rotate(way ? 90 * (int(*way) - int(Direction::East)) : diagonal);
    drawSvg(painter, isDoor(kind) ? "glyphs/one-way-door" : "glyphs/one-way-wall",
            rect.translated(-rect.center()), ink);
    painter.restore();
}

} // namespace

Cell MapStyle::shown(Cell cell) const
{
    if (!zones && isMonsterZone(cell.kind()))
        cell = cell.with(Kind::Passage);
    return colours ? cell : cell.with(Cell::plain(cell.kind()).colour());
}

QColor screenColour(Colour colour)
{
    return {colourTable[int(colour)].rgb};
}

QColor backgroundOf(Cell cell, MapStyle style)
{
    const bool open = isOpen(cell.kind());
    const QColor colour = screenColour(cell.colour());
    if (style.paper && open)
        return cell.colour() == Colour::Black
                 ? Qt::white
                 : QColor::fromHslF(colour.hslHueF(), colour.hslSaturationF(), 0.9F);
    if (cell.colour() == Colour::Black)
        return {open ? 0x08090cU : 0x2c2e36U};
    if (style.paper)
        return colour.darker(cell.colour() == Colour::White ? 150 : 115);
    return colour.darker(open ? 320 : 108);
}

void drawCell(QPainter& painter, const QRectF& rect, Cell cell, MapStyle style,
              std::optional<Direction> way)
{
    cell = style.shown(cell);
    const QColor background = backgroundOf(cell, style);
    const QColor ink = inkOn(background);
    const Kind kind = cell.kind();
    painter.fillRect(rect, background);
    if (isMonsterZone(kind))
        drawZone(painter, rect, kind, style);
    if (rect.width() < smallestGlyph) {
        const double inset = std::floor(rect.width() / 3);
        if (!isPlainFloor(kind) && !isSolid(kind) && inset > 0)
            painter.fillRect(rect.adjusted(inset, inset, -inset, -inset), ink);
        return;
    }

    QColor grid = isOpen(kind) ? ink : Qt::black;
    grid.setAlpha(isOpen(kind) ? 30 : 90);
    painter.fillRect(QRectF(rect.left(), rect.top(), rect.width(), 1), grid);
    painter.fillRect(QRectF(rect.left(), rect.top() + 1, 1, rect.height() - 1), grid);
    if (isOneWay(kind))
        drawOneWay(painter, rect, kind, way, ink);
    else if (!isPlainFloor(kind))
        drawSvg(painter, QString("glyphs/") + infoOf(kind).id, rect, ink);
    if (cell.marked())
        drawMark(painter, rect, ink);
}

QIcon cellIcon(Cell cell)
{
    return drawnIcon([cell](QPainter& painter, const QRect& rect, QIcon::Mode) {
        drawCell(painter, rect, cell);
    });
}

QIcon edgeIcon(Kind kind)
{
    return drawnIcon([kind](QPainter& painter, const QRect& rect, QIcon::Mode) {
        painter.save();
        painter.setClipRect(rect, Qt::IntersectClip);
        painter.fillRect(rect, backgroundOf(Cell()));
        drawEdge(painter, rect, kind, Direction::North);
        painter.restore();
    });
}

QIcon colourIcon(Colour colour)
{
    return drawnIcon([colour](QPainter& painter, const QRect& rect, QIcon::Mode) {
        painter.fillRect(rect, Qt::gray);
        painter.fillRect(rect.adjusted(1, 1, -1, -1), screenColour(colour));
    });
}

} // namespace meikyu
