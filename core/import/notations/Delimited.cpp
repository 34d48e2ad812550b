#include "core/import/Encoding.h"
#include "core/import/GridSections.h"
#include "core/import/Numbers.h"
#include "core/import/Rows.h"
#include "core/import/notations/Notations.h"
#include "core/import/notations/Table.h"
#include "core/model/Limits.h"

#include <QRegularExpression>

namespace meikyu {
namespace {

using Fields = QList<QStringView>;

/// A row of column headings whose corner is empty or a word. The first column then labels the rows.
///
///   ,0,1,2        y,A,B,C
bool isColumnHeading(const Fields& fields)
{
    constexpr int letterCount = 26;
    if (fields.size() <= leastMapSide || looksLikeNumber(fields[0]))
        return false;
    const auto countsFrom = [&](const auto& headingOf) {
        for (int index = 0; index < std::min<qsizetype>(fields.size() - 1, letterCount); ++index) {
            if (fields[index + 1] != headingOf(index))
                return false;
        }
        return true;
    };
    return countsFrom([](int n) { return QString::number(n); })
        || countsFrom([](int n) { return QString::number(n + 1); })
        || countsFrom([](int n) { return QString(QChar('A' + n)); });
}

/// A row of numbers that has some other separator than the table's: "199.199.199.199".
Fields numbersRunTogether(const Fields& fields)
{
    static const QRegularExpression numbers(R"(^\d+(?:\D\d+){3,}$)");
    if (fields.size() != 1 || !fields[0].toString().contains(numbers))
        return {};
    return fields[0].split(
        *std::ranges::find_if_not(fields[0], [](QChar each) { return each.isDigit(); }));
}

/// The columns that a table's rows fill, without the empty ones on either side.
struct Columns {
    bool hasRowLabels = false;
    qsizetype first = maxCells;
    qsizetype end = 0;
};

Columns columnsOf(const Table& table, const Progress& progress)
{
    Columns columns;
    for (const Line& record : table.records()) {
        progress.stopIfCancelled();
        const Fields fields = table.fieldsOf(record);
        if ((columns.end == 0 || columns.hasRowLabels) && isColumnHeading(fields)) {
            columns.hasRowLabels = true;
            continue;
        }
        const auto isFilled = [](QStringView field) { return !field.isEmpty(); };
        const auto isValue = [](QStringView field) {
            return field.size() == 1 || looksLikeNumber(field);
        };
        const qsizetype fieldCount = table.allFieldsOf(record).size();
        const Fields cells = fields.mid(int(columns.hasRowLabels));
        // A title has one field, or some long ones.
        if (std::ranges::count_if(cells, isValue) < std::min<qsizetype>(2, fieldCount))
            continue;
        const qsizetype margin = std::ranges::find_if(cells, isFilled) - cells.begin();
        columns.first = std::min(columns.first, int(columns.hasRowLabels) + margin);
        columns.end = std::max(columns.end, fields.size());
        // Nothing further can change this, and most tables come to it at once.
        if (columns.first == 0 && fields.size() == fieldCount)
            break;
    }
    columns.first = std::min(columns.first, columns.end);
    return columns;
}

/// A remark among rows that spaces separate: "# colour 0 0 255".
bool isComment(const Line& record)
{
    static const QRegularExpression comment(R"(^\s*(?:#|//|;) [A-Za-z]{3})");
    constexpr int enough = 20;
    return record.text.left(enough).toString().contains(comment);
}

/// Among symbols, an empty cell is a passage, at the end of a row too.
bool isSymbolRow(const Fields& fields)
{
    return std::ranges::all_of(
        fields, [](QStringView field) { return field.size() <= 1 && !looksLikeNumber(field); });
}

/// Plain rows are saved as .csv too. A longer field than any byte, alone on its line, is such a
/// row.
bool hasPlainRows(const Table& table)
{
    constexpr int longestByte = 4;
    return std::ranges::all_of(
               table.records(),
               [&](const Line& record) { return table.allFieldsOf(record).size() <= 1; })
        && mostly(table.records(),
                  [](const Line& record) { return record.text.trimmed().size() > longestByte; });
}

} // namespace

Sections tableSections(const Input& input)
{
    const QString text = decodeText(input.bytes, input.options.encoding);
    const Table table(text);
    if (hasPlainRows(table))
        return textSections(input);
    const Columns columns = columnsOf(table, input.progress);
    Sheet sheet(Sheet::Style::Table, input.progress);
    for (const Line& record : table.records()) {
        input.progress.report(record.place.line, table.records().last().place.line);
        const Fields all = table.fieldsOf(record);
        Fields fields = all.mid(all.size() > columns.first ? columns.first : 0);
        // An empty row divides floors, unless the size shows it to be a row of passages.
        const bool isInsideAFloor = input.options.size && !record.isBlank()
                                 && sheet.rows.size() % input.options.size->height() != 0;
        if (sheet.readRemark(record.text, record.place) || isComment(record)
            || (columns.hasRowLabels && isColumnHeading(all))
            || (all.isEmpty() && !isInsideAFloor)) {
            sheet.addGap(Gap::Clear);
        } else if (const Fields numbers = numbersRunTogether(fields); !numbers.isEmpty()) {
            sheet.addItems(numbers, record.place).fault =
                Tr::tr("This row does not have the separators that the others have.");
        } else {
            if (isSymbolRow(fields)) {
                // It keeps those of its last, empty fields that lie within the table's columns.
                const qsizetype end =
                    std::max(all.size(), std::min(table.allFieldsOf(record).size(), columns.end));
                fields.resize(end - std::min(columns.first, all.size()));
            }
            sheet.addItems(fields, record.place);
        }
    }
    return sectionsOf(std::move(sheet), input.options);
}

} // namespace meikyu
