#include "ui/views/WireframeView.h"

#include "ui/views/ScenePainter.h"

#include <QPainter>

namespace meikyu {

WireframeView::WireframeView(QWidget* parent) : QWidget(parent)
{
    setAccessibleName(Tr::tr("First-person view"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(200, 170);
}

void WireframeView::display(const Dungeon& dungeon, Position party)
{
    dungeon_ = dungeon;
    party_ = party;
    update();
}

void WireframeView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), Qt::black);
    const QRectF frame = picture();
    drawScene(painter, frame, sceneFrom(dungeon_, party_));

    painter.setPen(QColor(0x565c6c));
    painter.drawRect(frame);
    painter.setPen(QColor(0xd0d4de));
    painter.drawText(QRectF(frame.bottomLeft(), QSizeF(frame.width(), captionHeight())),
                     Qt::AlignCenter,
                     Tr::tr("%1, facing %2").arg(placeLabel(party_), directionName(party_.facing)));
}

int WireframeView::captionHeight() const
{
    return fontMetrics().height() + 8;
}

QRectF WireframeView::picture() const
{
    return pictureRect(rect().adjusted(6, 6, -6, -captionHeight()));
}

} // namespace meikyu
