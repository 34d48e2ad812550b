#include "ui/views/MapView.h"

#include "ui/views/MapMarks.h"

#include <QMouseEvent>
#include <QPainter>

namespace meikyu {

MapView::MapView(Document& document, Toolbox& toolbox, QWidget* parent)
    : QWidget(parent), document_(document), toolbox_(toolbox)
{
    setAccessibleName(Tr::tr("Map"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(240, 200);
    setMouseTracking(true);

    connect(&document_, &Document::replaced, this, &MapView::fit);
    connect(&document_, &Document::changed, this, &MapView::refresh);
    connect(&document_, &Document::partyMoved, this, [this] { reveal(document_.party().point()); });
    connect(&document_, &Document::cellChosen, this,
            [this] { reveal(document_.chosenCell().point()); });
    connect(&toolbox_, &Toolbox::pointerMoved, this, qOverload<>(&QWidget::update));
    connect(&toolbox_, &Toolbox::toolChanged, this, qOverload<>(&QWidget::update));
}

void MapView::addOverlay(Overlay overlay)
{
    overlays_.push_back(std::move(overlay));
}

void MapView::fit()
{
    viewport_.fit();
    refresh();
}

void MapView::zoom(int steps)
{
    viewport_.zoom(steps, mouse_.value_or(viewport_.area().center()));
    update();
}

void MapView::showSpot(QPointF centre, int cellPixels)
{
    refresh();
    viewport_.setCellPixels(cellPixels);
    viewport_.centreOn(centre);
}

void MapView::reveal(QPoint cell)
{
    if (!viewport_.isFitted() && !toolbox_.isStroking()
        && !viewport_.area().contains(viewport_.rectOf(cell)))
        viewport_.centreOn(QPointF(cell) + QPointF(0.5, 0.5));
    update();
}

void MapView::refresh()
{
    viewport_.setFrame(size(), devicePixelRatio(), document_.dungeon().size());
    update();
}

void MapView::paintEvent(QPaintEvent* /*event*/)
{
    viewport_.setFrame(size(), devicePixelRatio(), document_.dungeon().size());
    QPainter painter(this);
    painter.fillRect(rect(), QColor(0x1b1d24));
    drawRulers(painter, viewport_, toolbox_.hoveredCell());

    painter.setClipRect(viewport_.area());
    drawFloor(painter, document_.floor());
    if (const std::optional<Floor> ghost = toolbox_.ghost()) {
        painter.setOpacity(0.7);
        drawFloor(painter, *ghost);
        painter.setOpacity(1);
    }
    for (const Overlay& overlay : overlays_) {
        painter.save();
        overlay(painter, viewport_);
        painter.restore();
    }
    drawParty(painter, viewport_.rectOf(document_.party().point()), document_.party().facing);
    if (const std::optional<QPoint> cell = toolbox_.hoveredCell())
        drawFrame(painter, viewport_.rectOf(*cell), QColor(0xffb02e));
}

void MapView::drawFloor(QPainter& painter, const Floor& floor)
{
    const QRect cells = viewport_.visibleCells();
    painter.drawImage(viewport_.rectOf(cells),
                      renderer_.render(floor, cells, viewport_.cellPixels()));
}

void MapView::resizeEvent(QResizeEvent* /*event*/)
{
    refresh();
}

void MapView::mousePressEvent(QMouseEvent* event)
{
    mouse_ = event->position();
    if (event->button() == Qt::MiddleButton || (event->button() == Qt::LeftButton && spaceHeld_))
        panning_ = true;
    else if (event->button() == Qt::LeftButton)
        toolbox_.press(pointerOf(*event));
    else if (event->button() == Qt::RightButton)
        toolbox_.pick(pointerOf(*event));
    update();
}

void MapView::mouseMoveEvent(QMouseEvent* event)
{
    if (panning_ && mouse_)
        viewport_.pan(event->position() - *mouse_);
    mouse_ = event->position();
    toolbox_.move(pointerOf(*event));
}

void MapView::mouseReleaseEvent(QMouseEvent* event)
{
    panning_ = false;
    if (event->button() == Qt::LeftButton) {
        toolbox_.move(pointerOf(*event));
        toolbox_.release();
    }
}

void MapView::wheelEvent(QWheelEvent* event)
{
    // A touchpad's two-finger scroll pans; a wheel, or either with Ctrl, zooms.
    if (event->phase() != Qt::NoScrollPhase && !event->modifiers().testFlag(Qt::ControlModifier)) {
        viewport_.pan(event->pixelDelta());
    } else {
        wheelRemainder_ += event->angleDelta().y();
        if (const int steps = wheelRemainder_ / QWheelEvent::DefaultDeltasPerStep; steps != 0)
            viewport_.zoom(steps, event->position());
        wheelRemainder_ %= QWheelEvent::DefaultDeltasPerStep;
    }
    toolbox_.move(pointerOf(*event));
}

void MapView::leaveEvent(QEvent* /*event*/)
{
    mouse_.reset();
    toolbox_.leave();
}

void MapView::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Space)
        setSpaceHeld(true);
    else
        event->ignore();
}

void MapView::keyReleaseEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Space && !event->isAutoRepeat())
        setSpaceHeld(false);
}

void MapView::focusOutEvent(QFocusEvent* /*event*/)
{
    setSpaceHeld(false);
    toolbox_.release();
}

void MapView::setSpaceHeld(bool held)
{
    spaceHeld_ = held;
    setCursor(held ? Qt::OpenHandCursor : Qt::ArrowCursor);
}

Pointer MapView::pointerOf(const QSinglePointEvent& event) const
{
    return {viewport_.toCells(event.position()), event.modifiers()};
}

} // namespace meikyu
