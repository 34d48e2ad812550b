#include "ui/views/FloorPreview.h"

#include "core/edit/Floors.h"
#include "ui/views/StoryOverlay.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QSpinBox>

namespace meikyu {

FloorPreview::FloorPreview(QWidget* parent)
    : QWidget(parent), message_(new QLabel), summary_(new QLabel), floor_(new QSpinBox)
{
    setMinimumSize(240, 200);
    message_->setObjectName("message");
    message_->setTextFormat(Qt::PlainText);
    message_->setAlignment(Qt::AlignCenter);
    message_->setWordWrap(true);
    message_->setMargin(20);
    message_->setStyleSheet("color: #ffcf8a");
    summary_->setObjectName("summary");
    floor_->setPrefix("B");
    floor_->setRange(1, 1);
    floor_->setAccessibleName(Tr::tr("Floor"));
    connect(floor_, &QSpinBox::valueChanged, this, qOverload<>(&QWidget::update));

    auto* footer = new QHBoxLayout;
    footer->addWidget(summary_, 1);
    footer->addWidget(floor_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(message_, 1);
    column->addLayout(footer);
}

void FloorPreview::display(const Dungeon& dungeon)
{
    displayMessage({});
    dungeon_ = dungeon;
    floor_->setRange(1, dungeon.floorCount());
    floor_->setEnabled(dungeon.floorCount() > 1);
    summary_->setText(Tr::tr("Size: %1x%2").arg(dungeon.width()).arg(dungeon.height()) + "    "
                      + Tr::tr("Floors: %1").arg(dungeon.floorCount()));
}

void FloorPreview::displayMessage(const QString& message)
{
    dungeon_.reset();
    message_->setText(message);
    summary_->clear();
    floor_->setEnabled(false);
    update();
}

void FloorPreview::showFloor(int index)
{
    floor_->setValue(index + 1);
}

void FloorPreview::setCrop(QRect cells)
{
    crop_ = cells;
    summary_->setText(QString("%1x%2 → %3x%4")
                          .arg(dungeon_->width())
                          .arg(dungeon_->height())
                          .arg(cells.width())
                          .arg(cells.height()));
    update();
}

void FloorPreview::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const QRect area = message_->geometry();
    painter.fillRect(area, QColor(0x1b1d24));
    if (!dungeon_)
        return;
    const QRect cells = dungeon_->rect();
    const QRect extent = cells | crop_.value_or(cells);
    const double fitting = std::min({(area.width() - 16.0) / extent.width(),
                                     (area.height() - 16.0) / extent.height(), 48.0})
                         * devicePixelRatio();
    const int pixels = std::max(1, int(fitting));
    const double cellSize = std::min<double>(fitting, pixels) / devicePixelRatio();
    const QPoint origin = (QRectF(area).center() - QRectF(extent).center() * cellSize).toPoint();
    const auto rectOf = [&](QRect rect) {
        return QRectF(origin + QPointF(rect.topLeft()) * cellSize, QSizeF(rect.size()) * cellSize);
    };

    const Floor& floor = dungeon_->floor(floor_->value() - 1);
    if (crop_)
        renderer_.draw(painter, rectOf(*crop_), Floor(crop_->size(), newSpaceIn(floor)), pixels);
    renderer_.draw(painter, rectOf(cells), floor, pixels);
    drawStory(painter, *dungeon_, floor_->value() - 1,
              [&](QPoint cell) { return rectOf({cell, cell}); });
    if (!crop_)
        return;
    for (const QRect cut : QRegion(cells).subtracted(*crop_))
        painter.fillRect(rectOf(cut), QColor(220, 30, 30, 170));
    painter.setPen(QPen(QColor(0xffb02e), 2));
    painter.drawRect(rectOf(*crop_));
}

} // namespace meikyu
