#include "core/import/Remark.h"

#include "core/base/Hex.h"
#include "core/model/EventTable.h"
#include "core/model/Limits.h"

#include <QRegularExpression>

namespace meikyu {
namespace {

/// A remark is short, and begins near the start of its comment.
constexpr qsizetype longestRemark = 300;
constexpr int legendEntriesPerLine = 2;

/// What follows the name at the start of a comment; empty if the name is not there.
QString afterName(QStringView comment)
{
    static const QRegularExpression name(R"(^(?:REM|\W)*MEIKYU (.*))",
                                         QRegularExpression::CaseInsensitiveOption);
    const QStringView start = comment.left(longestRemark);
    return start.contains(u"MEIKYU", Qt::CaseInsensitive)
             ? name.match(start.toString().simplified()).captured(1)
             : QString();
}

/// False for a word that is not Meikyu's, which begins the author's own note.
bool readWord(Remark& remark, const QString& word)
{
    static const QRegularExpression address("^&H[0-9A-F]{1,4}$");
    const QList<Layout> layouts = Layout::builtIn();
    const auto layout = std::ranges::find(layouts, word.toLower(), &Layout::id);
    if (layout != layouts.end())
        remark.layout = *layout;
    else if (word == "CUSTOM")
        remark.lacksCodes = true;
    else if (word.contains(address))
        remark.address = pc8001::parseAddress(word);
    else if (word == "CHECKED")
        remark.checked = true;
    else if (word == "THIN")
        remark.has.thinWalls = true;
    else if (word == "WRAP")
        remark.has.wraps = true;
    else if (word.startsWith("EVENTS="))
        remark.has.events = (remark.eventCount = word.section('=', 1).toUShort()) > 0;
    else
        return false;
    return true;
}

} // namespace

std::optional<Remark> Remark::read(QStringView comment, TextPlace place)
{
    static const QRegularExpression form(R"(^(\d+)X(\d+)X(\d+)((?: [\w&=]+)+))");
    const auto match = form.match(afterName(comment).toUpper());
    if (!match.hasMatch())
        return std::nullopt;
    Remark remark{.place = place};
    const QStringList words = match.captured(4).split(' ', Qt::SkipEmptyParts);
    // A title may mention Meikyu and a size, but only a remark goes on with Meikyu's words.
    if (std::ranges::find_if_not(words, [&](const QString& word) { return readWord(remark, word); })
        == words.begin())
        return std::nullopt;
    checkLimits(match.captured(1).toLongLong(), match.captured(2).toLongLong(),
                match.captured(3).toLongLong());
    remark.size = {match.captured(1).toInt(), match.captured(2).toInt()};
    remark.floors = match.captured(3).toInt();
    return remark;
}

bool Remark::readMore(QStringView comment)
{
    // A spreadsheet may have put separators and a quote after it.
    static const QRegularExpression form(R"x(^(?:(CODES|SYMBOLS)=(\w+)|LEGEND (\S+?)"?,*(?: |$)))x",
                                         QRegularExpression::CaseInsensitiveOption);
    const auto match = form.match(afterName(comment));
    const QString key = match.captured(1).toUpper();
    if (key == "CODES") {
        layout = Layout::custom(match.captured(2), layout.symbolText());
        lacksCodes = false;
    } else if (key == "SYMBOLS") {
        layout =
            Layout::custom(layout.codeText(),
                           QString::fromLatin1(QByteArray::fromHex(match.captured(2).toLatin1())));
    } else if (match.hasMatch()) {
        legend.entries += Legend::parse(match.captured(3)).entries;
    }
    return match.hasMatch();
}

QByteArrayList Remark::lines() const
{
    QStringList words{QString("%1X%2X%3").arg(size.width()).arg(size.height()).arg(floors),
                      layout.id.toUpper(), "&H" + toHex(address, 4)};
    if (checked)
        words << "CHECKED";
    if (has.thinWalls)
        words << "THIN";
    if (has.wraps)
        words << "WRAP";
    if (eventCount > 0)
        words << "EVENTS=" + QString::number(eventCount);

    QStringList texts{words.join(' ')};
    if (layout.isCustom())
        texts << "CODES=" + layout.codeText()
              << "SYMBOLS=" + layout.symbolText().toLatin1().toHex().toUpper();
    for (qsizetype first = 0; first < legend.entries.size(); first += legendEntriesPerLine)
        texts << "LEGEND " + Legend{legend.entries.mid(first, legendEntriesPerLine)}.text();
    QByteArrayList remarks;
    for (const QString& text : std::as_const(texts))
        remarks << "MEIKYU " + text.toUtf8();
    return remarks;
}

int Remark::length() const
{
    return cellCount() * (has.thinWalls ? 2 : 1) + eventTableLength(eventCount);
}

int hexLineChecksum(QByteArrayView bytes, int index)
{
    int sum = index;
    for (const char byte : bytes)
        sum = (sum * 3 + quint8(byte)) & 0xFF;
    return sum;
}

} // namespace meikyu
