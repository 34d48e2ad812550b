#include "core/import/Lines.h"

namespace meikyu {
namespace {

/// The largest dungeon takes 131,000 lines of text, and it may be double spaced.
constexpr int maxLines = 300'000;

} // namespace

Error TextPlace::error(const QString& cause) const
{
    return Error(basicLine < 0 ? cause : Tr::tr("BASIC line %1: %2").arg(basicLine).arg(cause),
                 line);
}

Error TextPlace::unknown(QChar character, const QString& cause) const
{
    if (character == QChar::ReplacementCharacter || character.isNull())
        return error(Tr::tr("This text cannot be decoded. Name its encoding, such as Shift_JIS."))
            .withOption("--encoding NAME");
    return error(cause);
}

QList<Line> linesOf(QStringView text)
{
    if (const qsizetype end = text.indexOf(u'\x1A'); end >= 0)
        text.truncate(end);
    QList<Line> lines;
    for (qsizetype start = 0; start < text.size();) {
        if (lines.size() == maxLines)
            throw Error(Tr::tr("The text has more than the limit of %1 lines.").arg(maxLines));
        qsizetype end = start;
        while (end < text.size() && text[end] != '\n' && text[end] != '\r')
            ++end;
        lines << Line{text.sliced(start, end - start), {int(lines.size() + 1)}};
        // CR CR LF is what CR LF becomes after a second trip through a Windows text stream.
        const QStringView rest = text.sliced(end);
        start = end + (rest.startsWith(u"\r\r\n") ? 3 : 1 + int(rest.startsWith(u"\r\n")));
    }
    return lines;
}

QString excerpt(QStringView text)
{
    constexpr qsizetype longest = 24;
    return '"' + text.left(longest).toString() + (text.size() > longest ? "…\"" : "\"");
}

qsizetype lineNumberLength(QStringView text)
{
    qsizetype length = 0;
    while (length < std::min<qsizetype>(text.size(), 6) && text[length].isDigit())
        ++length;
    return length;
}

bool isFloorNumber(QStringView text)
{
    const bool below = text.startsWith('B', Qt::CaseInsensitive);
    const bool level = text.size() > 1 && text.endsWith('F', Qt::CaseInsensitive);
    const QStringView number = text.sliced(int(below)).chopped(int(level));
    return (below || level) && !number.isEmpty() && lineNumberLength(number) == number.size();
}

} // namespace meikyu
