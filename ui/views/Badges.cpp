#include "ui/views/Badges.h"

#include <QFontMetrics>
#include <QPainter>
#include <QStyle>

#include <algorithm>

namespace meikyu {
namespace {

/// More labels than this cannot be taken in, nor drawn within a frame.
constexpr int mostLabels = 200;
constexpr double leastCellForCorners = 20;
constexpr int widestLabel = 170;

} // namespace

Badges::Badges(QPainter& painter, double cellSize) : painter_(painter)
{
    QFont font = painter.font();
    font.setPixelSize(std::clamp(int(cellSize * 0.32), 11, 15));
    painter.setFont(font);
}

void Badges::add(const QRectF& cell, Qt::Alignment corner, const QString& text,
                 const QColor& colour)
{
    if (++tries_ <= mostLabels) {
        const QRectF bounds = QStyle::alignedRect(
            Qt::LeftToRight, cell.width() < leastCellForCorners ? Qt::AlignCenter : corner,
            boundsOf(text).size().toSize(), cell.toRect());
        if (claim(bounds)) {
            draw(bounds, text, colour);
            return;
        }
    }
    painter_.fillRect(QRect(cell.center().toPoint() - QPoint(1, 1), QSize(3, 3)), colour);
}

void Badges::addBeneath(const QRectF& cell, const QString& text)
{
    if (++tries_ > mostLabels)
        return;
    const QString shown = painter_.fontMetrics().elidedText(text, Qt::ElideRight, widestLabel);
    QRectF bounds = boundsOf(shown);
    bounds.moveCenter(
        {cell.center().x(), std::max(cell.bottom(), cell.center().y() + bounds.height() / 2)
                                + bounds.height() / 2 + 1});
    const QRectF above = bounds.translated(0, 2 * (cell.center().y() - bounds.center().y()));
    for (const QRectF& place : {bounds, above}) {
        if (claim(place)) {
            draw(place, shown, QColor(0xfff3c4));
            return;
        }
    }
}

QRectF Badges::boundsOf(const QString& text) const
{
    const QFontMetrics metrics = painter_.fontMetrics();
    return {0, 0, metrics.horizontalAdvance(text) + 5.0, painter_.font().pixelSize() + 2.0};
}

bool Badges::claim(const QRectF& bounds)
{
    if (std::ranges::any_of(taken_, [&](const QRectF& other) { return other.intersects(bounds); }))
        return false;
    taken_ << bounds;
    return true;
}

void Badges::draw(const QRectF& bounds, const QString& text, const QColor& colour)
{
    painter_.fillRect(bounds, colour);
    painter_.setPen(Qt::black);
    painter_.drawText(bounds, Qt::AlignCenter | Qt::TextDontClip, text);
}

} // namespace meikyu
