#include "ui/story/GameTextEdit.h"

#include "core/base/Tr.h"
#include "core/game/GameText.h"

#include <QAbstractTextDocumentLayout>
#include <QColor>
#include <QFocusEvent>
#include <QKeyEvent>
#include <QResizeEvent>
#include <QSizePolicy>
#include <QSyntaxHighlighter>
#include <QTextBlock>
#include <QTextCharFormat>
#include <QTimer>
#include <QWidget>

namespace meikyu {
namespace {

class LackMarker : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

protected:
    void highlightBlock(const QString& text) override
    {
        QTextCharFormat lacked;
        lacked.setBackground(QColor(0xc83c32));
        lacked.setForeground(Qt::white);
        for (int index = 0; index < text.size(); ++index) {
            if (gameBytes(text[index]).isEmpty())
                setFormat(index, 1, lacked);
        }
    }
};

} // namespace

GameTextEdit::GameTextEdit(const QString& text, int width, Lines lines, QWidget* parent)
    : QPlainTextEdit(text, parent), width_(width), lines_(lines)
{
    setTabChangesFocus(true);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setLineWrapMode(lines == Lines::One ? NoWrap : WidgetWidth);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    document()->setDocumentMargin(2);
    new LackMarker(document());
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            &QWidget::updateGeometry);
}

QByteArrayList GameTextEdit::machineLines() const
{
    return lines_ == Lines::One ? QByteArrayList{oneLine(toPlainText())}
                                : wrapped(toPlainText(), width_);
}

QSize GameTextEdit::sizeHint() const
{
    // Kana can come from a taller font than the widget's.
    constexpr int leading = 2;
    int lines = 0;
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        // Asking for its bounds lays it out, even if it is out of view.
        blockBoundingRect(block);
        lines += std::max(1, block.lineCount());
    }
    return {8 * fontMetrics().averageCharWidth(),
            lines * (fontMetrics().lineSpacing() + leading)
                + 2 * (frameWidth() + int(document()->documentMargin())) + 1};
}

void GameTextEdit::resizeEvent(QResizeEvent* event)
{
    QPlainTextEdit::resizeEvent(event);
    // The layout that is giving it this width would not hear of it now.
    QTimer::singleShot(0, this, &QWidget::updateGeometry);
}

void GameTextEdit::keyPressEvent(QKeyEvent* event)
{
    if (lines_ == Lines::One && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
        emit finished();
    else
        QPlainTextEdit::keyPressEvent(event);
}

void GameTextEdit::focusOutEvent(QFocusEvent* event)
{
    QPlainTextEdit::focusOutEvent(event);
    if (event->reason() != Qt::PopupFocusReason)
        emit finished();
}

} // namespace meikyu
