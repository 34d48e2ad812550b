#include "ui/views/WireframeView.h"

#include "core/pc8001/screen/Picture.h"
#include "ui/views/MachineScreen.h"
#include "ui/views/ScenePainter.h"

#include <QMouseEvent>
#include <QPainter>

namespace meikyu {

WireframeView::WireframeView(QWidget* parent) : QWidget(parent)
{
    setAccessibleName(Tr::tr("First-person view"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(160, 110);
    setContextMenuPolicy(Qt::PreventContextMenu);
}

void WireframeView::display(const Dungeon& dungeon, Position party, Coordinates coordinates)
{
    coordinates_ = coordinates;
    dungeon_ = dungeon;
    party_ = party;
    update();
}

void WireframeView::setMachineMode(bool on)
{
    machineMode_ = on;
    update();
}

void WireframeView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), Qt::black);
    const QRectF frame = picture();
    if (machineMode_)
        painter.drawImage(frame, machineScreen(dungeon_, party_));
    else
        drawScene(painter, frame, sceneFrom(dungeon_, party_));

    painter.setPen(QColor(0x565c6c));
    painter.drawRect(frame);
    painter.setPen(QColor(0xd0d4de));
    painter.drawText(
        QRectF(frame.bottomLeft(), QSizeF(frame.width(), captionHeight())), Qt::AlignCenter,
        Tr::tr("%1, facing %2").arg(coordinates_.labelOf(party_), directionName(party_.facing)));
}

void WireframeView::mousePressEvent(QMouseEvent* event)
{

    const QPointF point =
        (machineMode_ ? machineSceneTransform(picture()) : sceneTransform(picture()))
            .inverted()
            .map(event->position());
    const auto isHit = [&](const Shape& shape) {
        return shape.solid && QPolygonF(shape.points).containsPoint(point, Qt::OddEvenFill);
    };
    const Field field = machineMode_ ? pc8001::screenField : Field();
    if (std::abs(point.x()) > 1 || std::abs(point.y()) > field.halfHeight)
        return;
    const Scene scene = sceneFrom(dungeon_, party_, field);
    const auto nearest = std::ranges::find_last_if(
        scene, [&](const SceneItem& item) { return std::ranges::any_of(item.figure, isHit); });
    if (!nearest.empty())
        emit clicked(nearest.front(), event->button());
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
