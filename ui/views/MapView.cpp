#include "ui/views/MapView.h"

#include "ui/views/EdgeGlyphs.h"
#include "ui/views/MapMarks.h"

#include <QEvent>
#include <QHelpEvent>
#include <QKeyEvent>
#include <QMouseEvent>
#include <QPaintEvent>
#include <QPainter>
#include <QTextDocument>
#include <QToolTip>

namespace meikyu {

namespace {

/// The arrow keys, in the order of Direction.
constexpr std::array arrowKeys{Qt::Key_Up, Qt::Key_Right, Qt::Key_Down, Qt::Key_Left};

std::optional<Direction> directionOf(const QKeyEvent& event)
{
    const auto index = std::ranges::find(arrowKeys, event.key()) - arrowKeys.begin();
    return index == std::ssize(arrowKeys) ? std::nullopt : std::optional(Direction(index));
}

} // namespace

MapView::MapView(Document& document, Toolbox& toolbox, const MapLayers& layers, QWidget* parent)
    : QWidget(parent), document_(document), toolbox_(toolbox), layers_(layers),
      cursor_(document, toolbox)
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

void MapView::addOverlay(Depth depth, Overlay overlay)
{
    overlays_.emplace_back(depth, std::move(overlay));
}

void MapView::setUsesCursor(bool on)
{
    usesCursor_ = on;
    setFocus();
    if (on)
        cursor_.show();
    else
        toolbox_.leave();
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
    if (!viewport_.isFitted() && (usesCursor_ || !toolbox_.isStroking())
        && !viewport_.area().contains(viewport_.rectOf(cell)))
        viewport_.centreOn(QPointF(cell) + QPointF(0.5, 0.5));
    update();
}

void MapView::refresh()
{
    viewport_.setFrame(size(), devicePixelRatio(), document_.dungeon().size());
    update();
}

bool MapView::event(QEvent* event)
{
    if (event->type() == QEvent::ToolTip) {
        showNoteAt(*static_cast<QHelpEvent*>(event));
        return true;
    }
    // The cursor's keys are otherwise the party's.
    if (event->type() == QEvent::ShortcutOverride && isCursorKey(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    return QWidget::event(event);
}

void MapView::paintEvent(QPaintEvent* /*event*/)
{
    viewport_.setFrame(size(), devicePixelRatio(), document_.dungeon().size());
    renderer_.setStyle(layers_.style);
    QPainter painter(this);
    painter.fillRect(rect(), layers_.style.background());
    drawRulers(painter, viewport_, document_.coordinates(), toolbox_.hoveredCell());

    const QRect cells = viewport_.visibleCells();
    const QRectF target = viewport_.rectOf(cells);
    const std::optional<Floor> ghost = toolbox_.ghost();
    // The ghost is laid over the floor, so that what it would take away shows too.
    const auto drawPart = [&](auto part) {
        (renderer_.*part)(painter, target, document_.floor(), cells, viewport_.cellPixels());
        painter.setOpacity(0.7);
        if (ghost)
            (renderer_.*part)(painter, target, *ghost, cells, viewport_.cellPixels());
        painter.setOpacity(1);
    };
    painter.setClipRect(viewport_.area());
    drawPart(&MapRenderer::drawCells);
    drawOverlays(painter, Depth::UnderWalls);
    if (const std::optional<QPoint> cell = toolbox_.hoveredCell())
        drawFrame(painter, viewport_.rectOf(*cell), QColor(0xffb02e));
    drawPart(&MapRenderer::drawWalls);
    drawOverlays(painter, Depth::OverWalls);
    drawMarkers(painter);
}

void MapView::drawOverlays(QPainter& painter, Depth depth)
{
    for (const auto& [own, overlay] : overlays_) {
        if (own != depth)
            continue;
        painter.save();
        overlay(painter, viewport_);
        painter.restore();
    }
}

void MapView::drawMarkers(QPainter& painter)
{
    const QSizeF square(viewport_.cellSize(), viewport_.cellSize());
    forEachWrapOpening(
        document_.dungeon(), document_.floorIndex(), viewport_.visibleCells(),
        [&](QPointF middle, Direction side) {
            drawWrapSign(painter, QRectF(viewport_.toWidget(middle - QPointF(0.5, 0.5)), square),
                         side);
        });
    drawParty(painter, viewport_.rectOf(document_.party().point()), document_.party().facing);
    if (const Position start = document_.dungeon().start(); start.floor == document_.floorIndex())
        drawStart(painter, viewport_.rectOf(start.point()), start.facing);
    if (usesCursor_ && toolbox_.pointer())
        drawFrame(
            painter,
            QRectF(viewport_.toWidget(toolbox_.pointer()->exact) - QPointF(2, 2), QSizeF(4, 4)),
            Qt::white);
    if (toolbox_.isLent())
        drawCaption(painter, viewport_, Tr::tr(toolbox_.inHand().hint));
}

void MapView::showNoteAt(const QHelpEvent& event)
{
    const QPoint cell = Pointer{viewport_.toCells(event.pos())}.cell();
    QString text =
        document_.floor().contains(cell) ? document_.floor().event(cell).note : QString();
    if (toolbox_.isOverStart())
        text = Tr::tr("Drag to move the start.");
    QToolTip::showText(event.globalPos(), text.isEmpty() ? text : Qt::convertFromPlainText(text),
                       this, viewport_.rectOf(cell).toRect());
}

bool MapView::isCursorKey(const QKeyEvent& event) const
{
    const bool clicks = event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter
                     || event.key() == Qt::Key_Space;
    return usesCursor_ && (directionOf(event) || clicks)
        && !event.modifiers().testFlag(Qt::ControlModifier);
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
    refreshMouseShape();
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
    if (isCursorKey(*event) && directionOf(*event))
        cursor_.move(*directionOf(*event), event->modifiers().testFlag(Qt::ShiftModifier));
    else if (isCursorKey(*event))
        cursor_.click();
    else if (event->key() == Qt::Key_Space)
        setSpaceHeld(true);
    else
        event->ignore();
}

void MapView::keyReleaseEvent(QKeyEvent* event)
{
    if (usesCursor_ && event->key() == Qt::Key_Shift)
        cursor_.endDrag();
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
    refreshMouseShape();
}

void MapView::refreshMouseShape()
{
    setCursor(spaceHeld_ || toolbox_.isOverStart() ? Qt::OpenHandCursor : Qt::ArrowCursor);
}

Pointer MapView::pointerOf(const QSinglePointEvent& event) const
{
    return {viewport_.toCells(event.position()), event.modifiers()};
}

} // namespace meikyu
