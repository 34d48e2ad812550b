#include "ui/views/LinesView.h"

#include "core/base/Hex.h"

#include <QFontDatabase>
#include <QPainter>
#include <QScrollBar>

#include <cmath>

namespace meikyu {
namespace {

constexpr int padding = 4;

} // namespace

LinesView::LinesView(QWidget* parent) : QAbstractScrollArea(parent)
{
    setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
}

void LinesView::setLines(int count, int longestLength, LineSource source)
{
    count_ = count;
    longestLength_ = longestLength;
    source_ = std::move(source);
    updateScrollBars();
    viewport()->update();
}

void LinesView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(viewport());
    const int last = std::min(count_ - 1, characterAt(viewport()->rect().bottomLeft()).y());
    const int hidden = frozen_ + step_ * horizontalScrollBar()->value();
    painter.fillRect(QRectF(0, 0, frozenWidth() - padding, height()), palette().base());
    for (int index = verticalScrollBar()->value(); index <= last; ++index) {
        const QString text = line(index);
        painter.drawText(QPointF(padding, rectOf(index, 0, 0).top() + fontMetrics().ascent() + 1),
                         text.left(frozen_) + text.mid(hidden));
    }
}

double LinesView::frozenWidth() const
{
    return padding + frozen_ * characterSize().width();
}

void LinesView::resizeEvent(QResizeEvent* /*event*/)
{
    updateScrollBars();
}

QRectF LinesView::rectOf(int line, int column, int length) const
{
    const QSizeF size = characterSize();
    return {padding + (column - step_ * horizontalScrollBar()->value()) * size.width(),
            padding + (line - verticalScrollBar()->value()) * size.height(), length * size.width(),
            size.height()};
}

QPoint LinesView::characterAt(QPointF point) const
{
    const QRectF first = rectOf(0, 0, 1);
    return {int(std::floor((point.x() - first.left()) / first.width())),
            int(std::floor((point.y() - first.top()) / first.height()))};
}

void LinesView::updateScrollBars()
{
    const auto setRange = [](QScrollBar* bar, int total, int pixels, double pixelsEach) {
        const int page = std::max(1, int((pixels - padding) / pixelsEach));
        bar->setPageStep(page);
        bar->setRange(0, std::max(0, total - page));
    };
    setRange(verticalScrollBar(), count_, viewport()->height(), characterSize().height());
    setRange(horizontalScrollBar(), (longestLength_ + step_ - 1) / step_, viewport()->width(),
             step_ * characterSize().width());
}

QSizeF LinesView::characterSize() const
{
    return {QFontMetricsF(font()).horizontalAdvance('0'), fontMetrics().height() + 2.0};
}

QString hexDumpLine(int address, QByteArrayView bytes, int addressDigits)
{
    return toHex(address, addressDigits) + "  "
         + QString::fromLatin1(bytes.toByteArray().toHex(' ').toUpper());
}

} // namespace meikyu
