#include "ui/views/Glyphs.h"

#include "ui/views/Icons.h"

#include <QPainter>

namespace meikyu {
namespace {

/// Below this many pixels a glyph is a smudge, so a dot stands in for it.
constexpr double smallestGlyph = 7;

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

} // namespace

QColor screenColour(Colour colour)
{
    return {colourTable[int(colour)].rgb};
}

QColor backgroundOf(Cell cell)
{
    if (cell.colour() == Colour::Black)
        return {isOpen(cell.kind()) ? 0x08090cU : 0x2c2e36U};
    return screenColour(cell.colour()).darker(isOpen(cell.kind()) ? 270 : 108);
}

void drawCell(QPainter& painter, const QRectF& rect, Cell cell)
{
    const QColor background = backgroundOf(cell);
    const QColor ink = inkOn(background);
    const Kind kind = cell.kind();
    painter.fillRect(rect, background);

    if (rect.width() < smallestGlyph) {
        const double inset = std::floor(rect.width() / 3);
        if (!isPlainFloor(kind) && !isSolid(kind) && inset > 0)
            painter.fillRect(rect.adjusted(inset, inset, -inset, -inset), ink);
        return;
    }
    const QColor grid = isOpen(kind) ? QColor(255, 255, 255, 30) : QColor(0, 0, 0, 90);
    painter.fillRect(QRectF(rect.left(), rect.top(), rect.width(), 1), grid);
    painter.fillRect(QRectF(rect.left(), rect.top() + 1, 1, rect.height() - 1), grid);
    if (kind != Kind::Passage)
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

QIcon colourIcon(Colour colour)
{
    return drawnIcon([colour](QPainter& painter, const QRect& rect, QIcon::Mode) {
        painter.fillRect(rect, Qt::gray);
        painter.fillRect(rect.adjusted(1, 1, -1, -1), screenColour(colour));
    });
}

void drawEdge(QPainter& painter, const QRectF& rect, Kind kind, Direction side)
{
    painter.save();
    painter.translate(rect.center());
    // Transposing turns the glyph's south into east, which is what the one-way kinds need.
    if (isEastOrWest(side))
        painter.setTransform({0, 1, 1, 0, 0, 0}, true);
    drawSvg(painter, QString("edges/") + infoOf(kind).id, rect.translated(-rect.center()),
            Qt::white);
    painter.restore();
}

} // namespace meikyu
