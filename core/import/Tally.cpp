#include "core/import/Tally.h"

#include "core/import/Numbers.h"

namespace meikyu {

bool ValueUse::looksEmpty() const
{
    return number == 0 || text.compare(u"false", Qt::CaseInsensitive) == 0
        || (text.size() == 1 && QStringView(u" ._□・．").contains(text[0]));
}

Tally Tally::of(const Rows& rows, const Values& spellings, int radix)
{
    constexpr int unseen = -1;
    Tally tally;
    tally.cells.reserve(cellCountOf(rows));
    QHash<ValueId, int> indexOfSpelling;
    QHash<qint64, int> indexOfNumber;
    const auto indexOf = [&](ValueId id, TextPlace place, int x) {
        const Values::Value& spelling = spellings[id];
        const std::optional<qint64> number =
            spelling.isNumber ? numberOf(spelling.text, radix) : std::nullopt;
        if (number && indexOfNumber.contains(*number))
            return indexOfNumber[*number];
        if (number)
            indexOfNumber[*number] = int(tally.values.size());
        tally.values << ValueUse{.text = spelling.text, .number = number, .place = place, .x = x};
        return int(tally.values.size() - 1);
    };
    for (const Row& row : rows) {
        for (int x = 0; x < row.width(); ++x) {
            int index = indexOfSpelling.value(row.cells[x], unseen);
            if (index == unseen)
                index = indexOfSpelling[row.cells[x]] = indexOf(row.cells[x], row.place, x);
            ++tally.values[index].count;
            tally.cells << ValueId(index);
        }
    }
    return tally;
}

} // namespace meikyu
