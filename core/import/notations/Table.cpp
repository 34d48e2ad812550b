#include "core/import/notations/Table.h"

#include "core/base/Quotes.h"
#include "core/model/Limits.h"

#include <algorithm>

namespace meikyu {
namespace {

/// Room for the widest map however it is quoted and padded.
constexpr qsizetype longestRecord = 64 * maxSide;

/// The separator that most of the first lines use most. Each line gives its commonest one a vote
/// for each use.
QChar separatorOf(const QList<Line>& lines)
{
    constexpr int linesAsked = 300;
    // Spaces are in titles and padding too, so a use of any other counts for this many of them.
    constexpr int weightOverSpace = 4;
    constexpr std::array<char16_t, 6> candidates{u',', u';', u'\t', u'|', u'，', u' '};
    std::array<int, candidates.size()> votes{};
    for (const Line& line : lines.mid(0, linesAsked)) {
        std::array<int, candidates.size()> counts{};
        const QStringView text = line.text.trimmed();
        findUnquoted(text, 0, [&](qsizetype index) {
            const auto found =
                std::ranges::find(candidates, text[index].unicode()) - candidates.begin();
            if (found < std::ssize(candidates))
                ++counts[found];
            return false;
        });
        // A space separates only where nothing else does, and only numbers.
        if (lineNumberLength(line.text.trimmed()) == 0)
            counts.back() = 0;
        const auto best = std::max_element(counts.begin(), counts.end() - 1) - counts.begin();
        if (counts[best] > 0)
            votes[best] += weightOverSpace * counts[best];
        else
            votes.back() += counts.back();
    }
    return candidates[std::ranges::max_element(votes) - votes.begin()];
}

} // namespace

Table::Table(QStringView text)
{
    const QList<Line> lines = linesOf(text);
    for (qsizetype index = 0; index < lines.size(); ++index) {
        Line record = lines[index];
        // A lone quote in the middle of a title opens nothing.
        bool open = record.text.startsWith('"') && record.text.count('"') % 2 == 1;
        while (open && index + 1 < lines.size() && record.text.size() <= longestRecord) {
            const QStringView more = lines[++index].text;
            record.text = QStringView(record.text.begin(), more.end());
            open = more.count('"') % 2 == 0;
        }
        if (record.text.size() > longestRecord)
            throw record.place.error(
                Tr::tr("This row is longer than the limit of %1 cells.").arg(maxSide));
        if (open)
            throw record.place.error(Tr::tr("The quotation mark on this line is never closed."));
        records_ << record;
    }
    separator_ = separatorOf(records_);
}

QList<QStringView> Table::allFieldsOf(const Line& record) const
{
    const QStringView text = record.text;
    QList<QStringView> fields;
    fields.reserve(maxSide);
    for (qsizetype start = 0; start <= text.size();) {
        const qsizetype end = indexOfUnquoted(text, separator_, start);
        QStringView field = text.sliced(start, end - start).trimmed();
        if (field.size() >= 2 && (field.front() == '"' || field.front() == '\'')
            && field.back() == field.front())
            field = field.sliced(1).chopped(1).trimmed();
        if (end > start || separator_ != ' ')
            fields << field;
        start = end + 1;
    }
    return fields;
}

QList<QStringView> Table::fieldsOf(const Line& record) const
{
    QList<QStringView> fields = allFieldsOf(record);
    while (!fields.isEmpty() && fields.last().isEmpty())
        fields.removeLast();
    return fields;
}

} // namespace meikyu
