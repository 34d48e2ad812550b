#include "core/import/RowSorts.h"

#include "core/import/Symbols.h"

#include <QSet>

namespace meikyu {
namespace {

QString textOf(const Row& row, const Values& values)
{
    // Enough to quote, and to tell "B1" from a longer row.
    constexpr int mostCells = 40;
    QString text;
    for (const ValueId id : row.cells.mid(0, mostCells))
        text += values[id].text + (row.isList ? " " : "");
    return text.trimmed();
}

/// Its cells, without the blank ones.
QList<ValueId> marksOf(const Row& row, const Values& values)
{
    QList<ValueId> marks = row.cells;
    marks.removeIf([&](ValueId id) { return values[id].isBlank; });
    return marks;
}

/// "199,0,199" or "70007". A row with a slip in it still counts, and is refused later.
bool isMostlyNumbers(const Row& row, const Values& values)
{
    static const Symbols symbols;
    return mostly(marksOf(row, values), [&](ValueId id) {
        const Values::Value& value = values[id];
        // D is a hex digit, but sooner a ladder.
        const bool isShade = value.isShade && !symbols.kindOf(value.text[0]);
        return value.isNumber || (isShade && (!row.isList || value.text[0].unicode() > 0x7F));
    });
}

/// True if most of the row's marks are also in `other`.
bool resembles(const Row& row, const Row& other, const Values& values)
{
    const QSet<ValueId> known(other.cells.begin(), other.cells.end());
    return mostly(marksOf(row, values), [&](ValueId id) { return known.contains(id); });
}

/// A title has letters or digits, and is unlike the rows beside it:
///
///   Level 1        B2        ; 17
///   ########       WWW       #####
///
/// If it is about as wide as they are, it must be more than one letter repeated, and must not be
/// made of Meikyu's symbols or lie between two rows: otherwise it is a row, perhaps a damaged one.
bool isTitle(const Row& row, const QList<const Row*>& neighbours, const Values& values)
{
    static const Symbols symbols;
    const auto isAsWide = [&](const Row* other) { return other->width() == row.width(); };
    const auto isAboutAsWide = [&](const Row* other) {
        return std::abs(other->width() - row.width()) <= 1;
    };
    if (row.width() <= 4 && isFloorNumber(textOf(row, values)))
        return std::ranges::none_of(neighbours, isAsWide);
    if (std::ranges::count_if(neighbours, isAsWide) == 2 || isMostlyNumbers(row, values)
        || std::ranges::any_of(neighbours,
                               [&](const Row* other) { return resembles(row, *other, values); }))
        return false;

    QSet<ValueId> wordy;
    bool isMeikyus = true;
    for (const ValueId id : row.cells) {
        if (values[id].isWordy)
            wordy << id;
        isMeikyus &= values[id].text.size() == 1 && symbols.kindOf(values[id].text[0]);
    }
    if (std::ranges::any_of(neighbours, isAboutAsWide))
        return wordy.size() > 1 && !isMeikyus;
    return !wordy.isEmpty() && !neighbours.isEmpty();
}

/// "=======" or "-------", straight after a title.
bool isUnderline(const Row& row, const Values& values)
{
    const QString first = values[row.cells.first()].text;
    return row.gap == Gap::None && (first == "=" || first == "-")
        && row.cells.count(row.cells.first()) == row.width();
}

/// True if a row of numbers is really part of the symbols that it touches, whose wall is a digit:
///
///   11111
///   1...1
bool isWallOf(const Row& numbers, const Row& symbols, const Values& values)
{
    return !numbers.isList && !symbols.isList && resembles(numbers, symbols, values);
}

/// True if a row of symbols is really part of the numbers that it touches, with names among them:
///
///   [1, 1, 1, 1]
///   [1, _, _, 1]
bool hasNamesAmongNumbers(const Row& symbols, const Row& numbers, const Values& values)
{
    return symbols.isList && numbers.isList && symbols.width() == numbers.width()
        && std::ranges::any_of(symbols.cells, [&](ValueId id) {
               return !values[id].isBlank && numbers.cells.contains(id);
           });
}

/// True if a row of symbols is really a damaged part of the numbers that it touches:
///
///   199,199,199
///   #REF!,#REF!,#REF!
bool isDamaged(const Row& symbols, const Row& numbers)
{
    return symbols.isList && numbers.isList && symbols.width() == numbers.width();
}

} // namespace

void dropTitles(Sheet& sheet)
{
    const Values& values = *sheet.values;
    Rows kept;
    Row carried; // The gap and the remark before a title go to the row after it.
    bool followsTitle = false;
    int promisedWidth = 0;
    for (qsizetype index = 0; index < sheet.rows.size(); ++index) {
        Row row = sheet.rows[index];
        if (row.remark) {
            carried.remark = row.remark;
            promisedWidth = row.remark->size.width();
        }
        QList<const Row*> neighbours;
        if (!kept.isEmpty())
            neighbours << &kept.last();
        if (index + 1 < sheet.rows.size())
            neighbours << &sheet.rows.at(index + 1);

        followsTitle =
            row.width() != promisedWidth && row.fault.isEmpty()
            && ((followsTitle && isUnderline(row, values)) || isTitle(row, neighbours, values));
        if (followsTitle) {
            carried.gap = Gap::Clear;
            if (sheet.notes.size() < mostNotes)
                sheet.notes << Tr::tr("Line %1 was passed over as a title: %2")
                                   .arg(row.place.line)
                                   .arg(excerpt(textOf(row, values)));
            continue;
        }
        row.gap = std::max(row.gap, carried.gap);
        row.remark = std::exchange(carried, {}).remark;
        kept << row;
    }
    sheet.rows = kept;
}

QList<bool> findNumberRows(const Sheet& sheet)
{
    const Rows& rows = sheet.rows;
    const Values& values = *sheet.values;
    QList<bool> numbers;
    for (const Row& row : rows)
        numbers << isMostlyNumbers(row, values);

    // Downwards and then upwards, so that a wall several rows thick is taken in.
    const auto join = [&](qsizetype index, qsizetype other) {
        if (numbers[index] == numbers[other] || rows[std::max(index, other)].gap != Gap::None)
            return;
        if ((numbers[index] ? isWallOf : hasNamesAmongNumbers)(rows[index], rows[other], values))
            numbers[index] = numbers[other];
    };
    for (qsizetype index = 1; index < rows.size(); ++index)
        join(index, index - 1);
    for (qsizetype index = rows.size() - 2; index >= 0; --index)
        join(index, index + 1);

    for (qsizetype index = 2; index < rows.size(); ++index) {
        const bool followsTwo =
            numbers[index - 1] && numbers[index - 2] && rows[index].gap == Gap::None;
        const bool isAlone = numbers.value(index + 1, true) || rows[index + 1].gap != Gap::None;
        if (followsTwo && isAlone && isDamaged(rows[index], rows[index - 1]))
            numbers[index] = true;
    }
    return numbers;
}

} // namespace meikyu
