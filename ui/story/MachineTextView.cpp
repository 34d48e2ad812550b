#include "ui/story/MachineTextView.h"

#include "core/base/Tr.h"
#include "core/game/GameText.h"
#include "core/pc8001/screen/Screen.h"
#include "ui/views/MachineScreen.h"

#include <QApplication>
#include <QColor>
#include <QPaintEvent>
#include <QPainter>

namespace meikyu {
namespace {

constexpr int rowHeight = 15;
constexpr int margin = 4;

} // namespace

MachineTextView::MachineTextView(int rows, QWidget* parent) : QWidget(parent), rows_(rows)
{
    setFixedHeight(rows * rowHeight + 2 * margin);
    setToolTip(Tr::tr("The text as the PC-8001 will show it"));
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget*, QWidget* now) {
        if (auto* field = qobject_cast<GameTextEdit*>(now);
            field != nullptr && parentWidget()->isAncestorOf(field))
            follow(field);
    });
}

void MachineTextView::follow(GameTextEdit* field)
{
    if (field_)
        field_->disconnect(this);
    field_ = field;
    for (const auto signal : {&QPlainTextEdit::textChanged, &QPlainTextEdit::cursorPositionChanged})
        connect(field, signal, this, qOverload<>(&QWidget::update));
    connect(field, &QObject::destroyed, this, qOverload<>(&QWidget::update));
    update();
}

void MachineTextView::paintEvent(QPaintEvent* /*event*/)
{
    using namespace pc8001;
    QPainter painter(this);
    painter.fillRect(rect(), Qt::black);
    if (!field_) {
        painter.setPen(QColor(0x9298a8));
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap, toolTip());
        return;
    }
    const int columns = std::max<int>(field_->machineWidth(), engine::MessageWidth);
    const QByteArrayList lines = field_->machineLines();
    const qsizetype cursorLine =
        wrapped(field_->toPlainText().left(field_->textCursor().position()), columns).size() - 1;
    const qsizetype firstLine = std::min(cursorLine, lines.size() - 1) / rows_ * rows_;
    QByteArray screen = emptyRows(rows_);
    int row = 0;
    for (const QByteArray& line : lines.mid(firstLine, rows_))
        screen.replace(row++ * bytesPerScreenRow, std::min<qsizetype>(line.size(), columns),
                       line.left(columns));

    const QSize pixels(columns * glyphPixels, rows_ * glyphPixels);
    const QRect place(margin, margin, std::min(width() - 2 * margin, pixels.width()),
                      rows_ * rowHeight);
    painter.drawImage(place, imageOfScreen(screen)
                                 .copy(QRect(QPoint(), pixels))
                                 .scaled(place.size() * devicePixelRatio(), Qt::IgnoreAspectRatio,
                                         Qt::SmoothTransformation));
    // A one-line text is not wrapped, so red shows where it runs out of room.
    if (lines.first().size() > field_->machineWidth()) {
        const int limit = place.width() * field_->machineWidth() / columns;
        painter.fillRect(place.adjusted(limit, 0, margin, 0), QColor(200, 60, 50, 130));
    }
}

} // namespace meikyu
