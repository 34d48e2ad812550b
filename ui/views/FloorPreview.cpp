#include "ui/views/FloorPreview.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QSpinBox>

namespace meikyu {

FloorPreview::FloorPreview(QWidget* parent)
    : QWidget(parent), message_(new QLabel), summary_(new QLabel), floor_(new QSpinBox)
{
    setMinimumSize(320, 300);
    message_->setObjectName("message");
    message_->setTextFormat(Qt::PlainText);
    message_->setAlignment(Qt::AlignCenter);
    message_->setWordWrap(true);
    message_->setMargin(20);
    message_->setStyleSheet("color: #ffcf8a");
    summary_->setObjectName("summary");
    floor_->setPrefix("B");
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

void FloorPreview::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const QRect area = message_->geometry();
    painter.fillRect(area, QColor(0x1b1d24));
    if (!dungeon_)
        return;
    const QSize room = area.size().shrunkBy({8, 8, 8, 8}) * devicePixelRatio();
    const QImage image = renderer_.renderToFit(dungeon_->floor(floor_->value() - 1), room);
    QRect target(QPoint(), image.size() / devicePixelRatio());
    target.moveCenter(area.center());
    painter.drawImage(target, image);
}

} // namespace meikyu
