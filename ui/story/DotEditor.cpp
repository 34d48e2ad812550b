#include "ui/story/DotEditor.h"

#include "core/edit/Paint.h"

#include <QColor>
#include <QImage>
#include <QKeyEvent>
#include <QKeySequence>
#include <QMouseEvent>
#include <QPaintEvent>
#include <QPainter>

#include <cmath>

namespace meikyu {
namespace {

/// The machine's dots are 5 wide to 6 tall.
constexpr QSize dotSize(5, 6);
constexpr QRect canvas(0, 0, maxPictureSide, maxPictureSide);

QPoint dotAt(QPointF pixel)
{
    return {int(std::floor(pixel.x() / dotSize.width())),
            int(std::floor(pixel.y() / dotSize.height()))};
}

} // namespace

DotPicture dotsOf(const QImage& image)
{
    // How far a pixel must be from the background in some channel to count, out of 255.
    constexpr int contrast = 64;
    const QImage small =
        (canvas.contains(image.rect())
             ? image
             : image.scaled(canvas.size(), Qt::KeepAspectRatio, Qt::SmoothTransformation))
            .convertToFormat(QImage::Format_ARGB32);
    const QRgb ground = image.pixel(0, 0);
    DotPicture rows(small.height(), QString(small.width(), '.'));
    forEachPoint(small.rect(), [&](QPoint point) {
        const QRgb pixel = small.pixel(point);
        const int distance = std::max({std::abs(qRed(pixel) - qRed(ground)),
                                       std::abs(qGreen(pixel) - qGreen(ground)),
                                       std::abs(qBlue(pixel) - qBlue(ground))});
        const bool isOpaque = qAlpha(pixel) >= 128;
        if (isOpaque && (qAlpha(ground) < 128 || distance > contrast))
            rows[point.y()][point.x()] = '#';
    });
    return rows;
}

DotEditor::DotEditor()
{
    setFixedSize(canvas.width() * dotSize.width(), canvas.height() * dotSize.height());
    setCursor(Qt::CrossCursor);
    setFocusPolicy(Qt::ClickFocus);
    setAccessibleName(Tr::tr("Picture"));
    setToolTip(Tr::tr("Drag to draw. Begin on a dot, or use the right button, to rub out."));
    display({}, colour_);
}

void DotEditor::display(const DotPicture& picture, Colour colour)
{
    colour_ = colour;
    earlier_.clear();
    rows_ = DotPicture(canvas.height() - picture.size(), QString(canvas.width(), '.'));
    for (const QString& row : picture)
        rows_ << (QString((canvas.width() - row.size()) / 2, '.') + row)
                     .leftJustified(canvas.width(), '.');
    update();
}

DotPicture DotEditor::picture() const
{
    // Two dots from each side keep the middle between two characters.
    constexpr int trim = 2;
    DotPicture rows = rows_;
    while (!rows.isEmpty() && !rows.first().contains('#'))
        rows.removeFirst();
    const auto hasBareSides = [](const QString& row) {
        return !(row.left(trim) + row.right(trim)).contains('#');
    };
    while (!rows.isEmpty() && std::ranges::all_of(rows, hasBareSides)) {
        for (QString& row : rows)
            row = row.sliced(trim).chopped(trim);
    }
    return rows;
}

QPoint DotEditor::pixelOf(QPoint dot) const
{
    return {dot.x() * dotSize.width(), dot.y() * dotSize.height()};
}

void DotEditor::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), Qt::black);
    painter.fillRect(width() / 2, 0, 1, height(), QColor(isMirrored_ ? 0x565c6c : 0x24262e));
    forEachPoint(canvas, [&](QPoint dot) {
        if (rows_[dot.y()][dot.x()] == '#')
            painter.fillRect(QRect(pixelOf(dot), dotSize), QColor(colourTable[int(colour_)].rgb));
    });
}

void DotEditor::mousePressEvent(QMouseEvent* event)
{
    earlier_ << rows_;
    last_ = dotAt(event->position());
    const bool isLit = canvas.contains(last_) && rows_[last_.y()][last_.x()] == '#';
    ink_ = isLit || event->button() == Qt::RightButton ? '.' : '#';
    drawTo(last_);
}

void DotEditor::mouseMoveEvent(QMouseEvent* event)
{
    drawTo(dotAt(event->position()));
}

void DotEditor::keyPressEvent(QKeyEvent* event)
{
    if (!event->matches(QKeySequence::Undo) || earlier_.isEmpty()) {
        QWidget::keyPressEvent(event);
        return;
    }
    rows_ = earlier_.takeLast();
    update();
    emit edited();
}

void DotEditor::drawTo(QPoint dot)
{
    for (const QPoint point : lineBetween(std::exchange(last_, dot), dot)) {
        if (!canvas.contains(point))
            continue;
        rows_[point.y()][point.x()] = ink_;
        if (isMirrored_)
            rows_[point.y()][canvas.right() - point.x()] = ink_;
    }
    update();
    emit edited();
}

} // namespace meikyu
