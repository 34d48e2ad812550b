#include "ui/dialogs/OutputView.h"

namespace meikyu {
namespace {

constexpr qsizetype bytesPerRow = 16;
constexpr int offsetDigits = 6;

} // namespace

void OutputView::display(const QByteArray& bytes, bool isText)
{
    bytes_ = bytes;
    isText_ = isText;
    if (!isText) {
        setLines(int((bytes.size() + bytesPerRow - 1) / bytesPerRow),
                 offsetDigits + 1 + 3 * bytesPerRow, [bytes](int row) {
                     return hexDumpLine(int(row * bytesPerRow),
                                        bytes.mid(row * bytesPerRow, bytesPerRow), offsetDigits);
                 });
        return;
    }
    QList<qsizetype> starts{0};
    qsizetype longest = 0;
    for (qsizetype end = 0; (end = bytes.indexOf('\n', starts.last())) >= 0;) {
        longest = std::max(longest, end - starts.last());
        starts << end + 1;
    }
    setLines(int(starts.size() - 1), int(longest), [bytes, starts](int row) {
        return QString::fromUtf8(bytes.mid(starts[row], starts[row + 1] - starts[row] - 1))
            .remove('\r');
    });
}

QString OutputView::clipboardText() const
{
    if (isText_)
        return QString::fromUtf8(bytes_);
    QByteArray text = bytes_.toHex(' ').toUpper();
    for (qsizetype end = 3 * bytesPerRow - 1; end < text.size(); end += 3 * bytesPerRow)
        text[end] = '\n';
    return QString::fromLatin1(text + '\n');
}

QSize OutputView::sizeHint() const
{
    return {fontMetrics().horizontalAdvance('0') * 84, 460};
}

} // namespace meikyu
