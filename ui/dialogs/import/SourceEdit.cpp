#include "ui/dialogs/import/SourceEdit.h"

#include "core/import/Encoding.h"
#include "core/import/Lines.h"

#include <QColor>
#include <QFontDatabase>
#include <QScrollBar>
#include <QSignalBlocker>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextEdit>
#include <QTextFormat>

namespace meikyu {

SourceEdit::SourceEdit()
{
    setObjectName("source");
    setAccessibleName(Tr::tr("Source text"));
    setToolTip(Tr::tr("Mend the text here. The file itself is not changed."));
    setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    setLineWrapMode(NoWrap);
    setTabChangesFocus(true);
    connect(this, &QPlainTextEdit::textChanged, this, &SourceEdit::mended);
}

void SourceEdit::display(const QByteArray& bytes, const QString& encoding)
{
    if (isMended() || std::exchange(encoding_, encoding) == encoding)
        return;
    // Broken into lines as the readers break it, so that their line numbers hold here.
    const QString decoded = decodeText(bytes, encoding);
    QString text;
    for (const Line& line : linesOf(decoded))
        text.append(line.text).append('\n');
    const QSignalBlocker quiet(this);
    setPlainText(text);
}

void SourceEdit::pointOut(int faultyLine, int firstLine)
{
    constexpr int linesAbove = 2;
    const QTextBlock faulty = document()->findBlockByNumber(faultyLine - 1);
    QTextEdit::ExtraSelection mark{QTextCursor(faulty), {}};
    mark.format.setBackground(QColor(224, 64, 56, 90));
    mark.format.setProperty(QTextFormat::FullWidthSelection, true);
    setExtraSelections(faulty.isValid() ? QList{mark} : QList<QTextEdit::ExtraSelection>());
    if (hasFocus())
        return;
    if (faulty.isValid()) {
        setTextCursor(mark.cursor);
        centerCursor();
    } else {
        verticalScrollBar()->setValue(firstLine - 1 - linesAbove);
    }
}

} // namespace meikyu
