#include "ui/panels/HexView.h"

#include "core/base/Hex.h"
#include "core/model/Image.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace meikyu {
namespace {

constexpr int columnsPerByte = 3;

int digitOf(const QKeyEvent& event)
{
    const bool isShortcut =
        event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
    return !isShortcut && event.text().size() == 1 ? hexValue(event.text()[0].unicode()) : -1;
}

} // namespace

HexView::HexView(Document& document, QWidget* parent) : LinesView(parent), document_(document)
{
    setAccessibleName(Tr::tr("Bytes"));
    setFocusPolicy(Qt::ClickFocus);
    setMinimumHeight(2 * fontMetrics().height());
    connect(&document_, &Document::changed, this, &HexView::refresh);
    connect(&document_, &Document::cellChosen, this, &HexView::revealChosenByte);
    connect(&document_, &Document::partyMoved, this, &HexView::revealChosenByte);
}

QRectF HexView::rectOfByte(int offset) const
{
    const int width = document_.dungeon().width();
    return rectOf(offset / width, addressDigits() + 2 + columnsPerByte * (offset % width), 2);
}

bool HexView::event(QEvent* event)
{
    // Hex digits are also the keys of tools and colours, which must not take them from here.
    if (event->type() == QEvent::ShortcutOverride
        && digitOf(*static_cast<QKeyEvent*>(event)) >= 0) {
        event->accept();
        return true;
    }
    return LinesView::event(event);
}

void HexView::paintEvent(QPaintEvent* event)
{
    QColor light = firstDigit_ ? QColor(0xffb02e) : palette().highlight().color();
    light.setAlpha(130);
    QPainter(viewport()).fillRect(rectOfByte(chosenOffset()).adjusted(-2, 0, 2, 0), light);
    LinesView::paintEvent(event);
}

void HexView::showEvent(QShowEvent* /*event*/)
{
    refresh();
    revealChosenByte();
}

void HexView::mousePressEvent(QMouseEvent* event)
{
    const QPoint character = characterAt(event->position());
    const int column = character.x() - addressDigits() - 1;
    const int width = document_.dungeon().width();
    if (event->position().x() >= frozenWidth() && column / columnsPerByte < width)
        chooseByte(character.y() * width + column / columnsPerByte);
}

void HexView::keyPressEvent(QKeyEvent* event)
{
    if (const int digit = digitOf(*event); digit >= 0)
        typeDigit(digit);
    else
        LinesView::keyPressEvent(event);
}

void HexView::refresh()
{
    if (!isVisible())
        return;
    const Dungeon& dungeon = document_.dungeon();
    const int width = dungeon.width();
    const int digits = addressDigits();
    setFrozenColumns(digits + 1);
    setColumnsPerStep(columnsPerByte);
    setLines((imageSize(dungeon) + width - 1) / width, digits + 1 + columnsPerByte * width,
             [dungeon, width, digits, placed = placement()](int line) {
                 return hexDumpLine(placed.addressOf(dungeon, line * width),
                                    imagePart(dungeon, placed.layout, line * width, width), digits);
             });
}

void HexView::revealChosenByte()
{
    firstDigit_.reset();
    // A cell that is chosen from anywhere but here lights its own byte.
    onEdges_ &= choosing_;
    if (!isVisible())
        return;
    const QRectF byte = rectOfByte(chosenOffset());
    const QPoint character = characterAt(byte.center());
    if (byte.top() < 0 || byte.bottom() > viewport()->height())
        verticalScrollBar()->setValue(character.y() - verticalScrollBar()->pageStep() / 2);
    if (byte.left() < frozenWidth() || byte.right() > viewport()->width())
        horizontalScrollBar()->setValue(character.x() / columnsPerByte
                                        - horizontalScrollBar()->pageStep() / 2);
    viewport()->update();
}

void HexView::chooseByte(int offset)
{
    // An edge byte chooses the cell that it belongs to.
    const Dungeon& dungeon = document_.dungeon();
    if (offset < 0 || offset >= eventTableOffset(dungeon))
        return;
    const QScopedValueRollback guard(choosing_, true);
    onEdges_ = offset >= dungeon.cellCount();
    document_.showCell(dungeon.positionOf(offset % dungeon.cellCount()));
}

void HexView::typeDigit(int digit)
{
    viewport()->update();
    if (!firstDigit_) {
        firstDigit_ = digit;
        return;
    }
    setChosenByte(std::uint8_t(*std::exchange(firstDigit_, std::nullopt) * 16 + digit));
}

void HexView::setChosenByte(std::uint8_t byte)
{
    const bool isEdgeByte = chosenOffset() >= document_.dungeon().cellCount();
    const std::optional<Kind> high = placement().layout.kindOf(byte / 16);
    const std::optional<Kind> low = placement().layout.kindOf(byte % 16);
    if (!high || (isEdgeByte && !low)) {
        QApplication::beep();
        return;
    }
    const int offset = chosenOffset();
    const QPoint point = document_.chosenCell().point();
    document_.edit(Tr::tr("Type Byte"), [&](Snapshot& snapshot) {
        if (isEdgeByte) {
            snapshot.editFloor().setEdge(point, Direction::North, *high);
            snapshot.editFloor().setEdge(point, Direction::West, *low);
        } else {
            snapshot.editFloor().set(point, Cell(byte).with(*high));
        }
    });
    chooseByte(offset + 1);
}

int HexView::chosenOffset() const
{
    const Dungeon& dungeon = document_.dungeon();
    return dungeon.indexOf(document_.chosenCell())
         + (onEdges_ && dungeon.options().thinWalls ? dungeon.cellCount() : 0);
}

int HexView::addressDigits() const
{
    return placement().addressOf(document_.dungeon(), imageSize(document_.dungeon()) - 1) > 0xFFFF
             ? 6
             : 4;
}

} // namespace meikyu
