#include "core/formats/rows/Csv.h"
#include "core/formats/rows/Numbers.h"
#include "core/formats/rows/SymbolMap.h"
#include "core/formats/rows/Table.h"
#include "core/model/Limits.h"

#include <algorithm>

namespace meikyu {
namespace {

using Fields = QList<QStringView>;

enum class Role : std::uint8_t { Gap, Title, Numbers, Symbols };

bool isMap(Role role)
{
    return role == Role::Numbers || role == Role::Symbols;
}

/// True for a row of column headings whose corner is empty or a word: "", 0, 1, 2 or "", A, B, C.
bool isColumnHeading(const Fields& fields)
{
    if (fields.size() < 4 || looksLikeNumber(fields[0]))
        return false;
    const auto countsFrom = [&](const auto& headingOf) {
        for (qsizetype index = 1; index < std::min<qsizetype>(fields.size(), 27); ++index) {
            if (fields[index] != headingOf(int(index - 1)))
                return false;
        }
        return true;
    };
    return countsFrom([](int n) { return QString::number(n); })
        || countsFrom([](int n) { return QString::number(n + 1); })
        || countsFrom([](int n) { return QString(QChar('A' + n)); });
}

qsizetype countNumerals(QStringView text)
{
    qsizetype count = 0;
    for (qsizetype index = 0; index < text.size(); ++index)
        count += int(text[index].isDigit() && (index == 0 || !text[index - 1].isLetterOrNumber()));
    return count;
}

/// Works out which records are rows of the map, and which of their columns it fills.
class TableSurvey {
public:
    TableSurvey(const Table& table, Header& header, const Progress& progress) : table_(table)
    {
        for (const Line& record : table.records())
            roles << (header.read(record.text, record.place) ? Role::Gap : Role::Title);
        symbols_ = Symbols(header.layout());
        for (qsizetype index = 0; index < roles.size(); ++index) {
            progress.report(index, roles.size());
            if (roles[index] != Role::Gap)
                roles[index] = measure(table.records()[index]);
        }
        for (qsizetype index = 0; index < roles.size(); ++index)
            correct(index);
    }

    QList<Role> roles;
    RadixEvidence evidence;
    qsizetype margin = maxCells; ///< Columns to the left of the map.
    qsizetype end = 0;           ///< Columns up to the map's right side.

private:
    Role measure(const Line& record)
    {
        const Fields all = table_.fieldsOf(record);
        if (all.isEmpty())
            return Role::Gap;
        if ((end == 0 || hasRowLabels_) && isColumnHeading(all)) {
            hasRowLabels_ = true;
            return Role::Title;
        }
        const qsizetype first = std::find_if(all.begin() + int(hasRowLabels_), all.end(),
                                             [](QStringView field) { return !field.isEmpty(); })
                              - all.begin();
        const Fields fields = all.mid(first);
        const Role role = roleOf(fields);
        // Whether "B1" is a title or a row of one cell is settled once the width is known.
        if (role == Role::Title || (fields.size() == 1 && isFloorNumber(fields[0])))
            return Role::Title;

        cells_ += fields.size();
        if (cells_ > 2 * maxCells)
            throw record.place.error(
                Tr::tr("There are more cells than the limit of %1.").arg(maxCells));
        margin = std::min(margin, first);
        end = std::max(end, all.size());
        for (const QStringView field : fields)
            evidence.add(field);
        return role;
    }

    Role roleOf(const Fields& fields) const
    {
        qsizetype filled = 0;
        qsizetype numbers = 0;
        qsizetype kinds = 0;
        for (const QStringView field : fields) {
            filled += int(!field.isEmpty());
            if (looksLikeNumber(field)
                || (field.size() == 1 && field[0].unicode() > 0x7F
                    && Symbols::shadeOf(field[0]) >= 0))
                ++numbers;
            else if (field.size() == 1 && symbols_.kindOf(field[0]))
                ++kinds;
        }
        if (2 * numbers > filled)
            return Role::Numbers;
        return 2 * kinds > filled ? Role::Symbols : Role::Title;
    }

    /// A title that touches the map and is as wide is a damaged row, to be refused as one.
    void correct(qsizetype index)
    {
        const Role above = roles.value(index - 1, Role::Gap);
        const Role neighbour = isMap(above) ? above : roles.value(index + 1, Role::Gap);
        if (roles[index] != Role::Title || !isMap(neighbour))
            return;
        const Line& record = table_.records()[index];
        const Fields all = table_.fieldsOf(record);
        const Fields fields = all.mid(margin);
        const bool hasCells =
            std::ranges::any_of(fields, [&](QStringView field) { return looksLikeNumber(field); });
        const bool isAsWide = all.size() == end && (end - margin > 2 || hasCells)
                           && (hasCells || isMap(above)) && !isColumnHeading(all);
        const bool lostItsSeparators =
            end - margin > 3 && fields.size() == 1 && countNumerals(record.text) == end - margin;
        if (isAsWide || lostItsSeparators)
            roles[index] = neighbour;
    }

    const Table& table_;
    Symbols symbols_;
    bool hasRowLabels_ = false;
    qsizetype cells_ = 0;
};

/// Among symbols, an empty cell is a passage, at the end of a row too.
QString symbolRow(const Fields& fields, TextPlace place)
{
    QString row;
    for (const QStringView field : fields) {
        if (field.size() > 1)
            throw place.unknown(
                field.front(),
                Tr::tr("%1 at x=%2 is not a map symbol.").arg(excerpt(field)).arg(row.size()));
        row += field.isEmpty() ? QChar(' ') : field.front();
    }
    return row;
}

Project readSymbols(const Table& table, const TableSurvey& survey, const Header& header,
                    const Progress& progress)
{
    SymbolMap map(header);
    int rows = 0;
    for (qsizetype index = 0; index < survey.roles.size(); ++index) {
        const Line& record = table.records()[index];
        const Role role = survey.roles[index];
        progress.report(index, survey.roles.size());
        // An empty row separates floors, unless the size shows it to be a row of passages.
        const bool isInsideAFloor = role == Role::Gap && !record.isBlank() && header.size()
                                 && rows % header.size()->height() != 0;
        if (role == Role::Symbols || isInsideAFloor) {
            map.addSymbols(
                symbolRow(table.allFieldsOf(record).mid(survey.margin, survey.end - survey.margin),
                          record.place),
                record.place);
            ++rows;
        } else if (role == Role::Numbers) {
            map.addColours(table.fieldsOf(record).mid(survey.margin), record.place);
        } else {
            map.endFloor();
        }
    }
    return map.project();
}

Project readNumbers(const Table& table, const TableSurvey& survey, const Header& header,
                    int givenRadix, const Progress& progress)
{
    const qsizetype first = survey.roles.indexOf(Role::Numbers);
    if (first < 0)
        throw Error(Tr::tr(
            "There are no rows of numbers or map symbols here. If the text is not UTF-8, name its encoding."));
    if (givenRadix == 0 && !survey.evidence.radix() && survey.evidence.hintsAtHex())
        throw table.records()[first]
            .place.error(Tr::tr("These numbers could be decimal or hex. Say which."))
            .withOption("--radix 10 or 16");
    const int radix = givenRadix != 0 ? givenRadix : survey.evidence.radix().value_or(10);

    Grid grid;
    for (qsizetype index = 0; index < survey.roles.size(); ++index) {
        progress.report(index, survey.roles.size());
        if (survey.roles[index] != Role::Numbers) {
            grid.endFloor();
            continue;
        }
        const Line& record = table.records()[index];
        const Fields fields = table.fieldsOf(record).mid(survey.margin);
        QByteArray row(fields.size(), 0);
        std::ranges::transform(fields, row.begin(), [&](QStringView field) {
            return byteOf(field, radix, record.place);
        });
        grid.addRow(row, record.place);
    }
    return header.projectFrom(grid);
}

} // namespace

Imported readCsv(const Input& input)
{
    const QString text = decodeText(input.bytes, input.options.encoding);
    const Table table(text);
    Header header(input.options);
    const TableSurvey survey(table, header, input.progress.step(0, 2));
    const Progress progress = input.progress.step(1, 2);

    Imported imported{survey.roles.contains(Role::Symbols)
                          ? readSymbols(table, survey, header, progress)
                          : readNumbers(table, survey, header, input.options.radix, progress)};
    for (qsizetype index = 0; index < survey.roles.size(); ++index) {
        if (survey.roles[index] == Role::Title)
            noteTitle(imported.notes, table.records()[index]);
    }
    return imported;
}

} // namespace meikyu
