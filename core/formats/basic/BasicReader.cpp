#include "core/formats/basic/BasicReader.h"

#include "core/formats/basic/BasicWriter.h"
#include "core/formats/basic/DataRuns.h"
#include "core/formats/rows/Numbers.h"
#include "core/formats/rows/SymbolMap.h"

#include <algorithm>

namespace meikyu {
namespace {

using Gap = DataLine::Gap;

template <typename Target>
void noteGap(Target& target, const DataRow& row)
{
    if (row.gap != Gap::None)
        target.endFloor(row.gap == Gap::Spacing ? Grid::Break::Perhaps : Grid::Break::Surely);
}

/// The rows on one line: each item, unless the items are single cells.
QStringList rowsOn(const DataRow& row)
{
    QStringList rows;
    for (const QStringView item : row.items())
        rows << (item.isEmpty() ? " " : item.toString());
    return std::ranges::all_of(rows, [](const QString& each) { return each.size() == 1; })
             ? QStringList(rows.join(""))
             : rows;
}

QByteArray numbersOn(const DataRow& row, int radix)
{
    QByteArray bytes;
    for (const QStringView item : row.items())
        bytes += byteOf(item, radix, row.place);
    return bytes;
}

Project readSymbolRun(const DataRun& run)
{
    SymbolMap map(run.header);
    QByteArray rest;
    for (const DataRow& row : run.rows) {
        noteGap(map, row);
        if (run.header.wasFound() && run.header.hasMoreThanCells()
            && map.colourCount() >= run.header.promisedCells()) {
            rest += numbersOn(row, 10);
            continue;
        }
        if (row.form == DataForm::Numbers) {
            map.addColours(row.items(), row.place);
            continue;
        }
        for (const QString& text : rowsOn(row)) {
            if (row.form == DataForm::Symbols)
                map.addSymbols(text, row.place);
            else
                map.addColours(text, row.place);
        }
    }
    return map.project(rest);
}

QByteArray hexRowBytes(const DataRow& row, int index, bool needsChecksum)
{
    const QList<QStringView> items = row.items();
    const QStringView digits = items.value(0);
    QByteArray bytes;
    for (qsizetype start = 0; start < digits.size(); start += 2)
        bytes += byteOf(digits.mid(start, 2), 16, row.place);
    if (digits.size() % 2 != 0)
        throw row.place.error(Tr::tr("This row has an odd number of hex digits."));
    if ((needsChecksum || items.size() > 1)
        && (items.size() != 2
            || quint8(byteOf(items[1], 16, row.place)) != hexLineChecksum(bytes, index)))
        throw row.place.error(Tr::tr(
            "The checksum is wrong: this line is mistyped, or the one before it is missing."));
    return bytes;
}

int radixOf(const DataRun& run, const ReadOptions& options)
{
    if (options.radix != 0 || run.header.wasFound())
        return options.radix != 0 ? options.radix : 10;
    if (run.form == DataForm::HexRow) {
        const auto showsHex = [](const DataRow& row) {
            return std::ranges::any_of(row.text, [](QChar c) { return c.isLetter() || c == ','; });
        };
        if (std::ranges::none_of(run.rows, showsHex))
            throw run.rows.first()
                .place.error(Tr::tr("Rows of digits alone are not a map, unless they are hex."))
                .withOption("--radix 16");
        return 16;
    }
    RadixEvidence evidence;
    for (const DataRow& row : run.rows) {
        for (const QStringView item : row.items())
            evidence.add(item);
    }
    if (!evidence.radix())
        throw run.rows.first()
            .place.error(Tr::tr("These numbers could be decimal or hex. Say which."))
            .withOption("--radix 10 or 16");
    return *evidence.radix();
}

Project readByteRun(const DataRun& run, const ReadOptions& options)
{
    const int radix = radixOf(run, options);
    Grid grid;
    int index = 0;
    for (const DataRow& row : run.rows) {
        noteGap(grid, row);
        grid.addRow(row.form == DataForm::HexRow
                        ? hexRowBytes(row, index++, run.header.hasChecksums())
                        : numbersOn(row, radix),
                    row.place);
    }
    return run.header.projectFrom(grid);
}

int numberOf(const DataRow& row)
{
    return row.place.basicLine >= 0 ? row.place.basicLine : row.place.line;
}

Section sectionOf(const DataRun& run, const ReadOptions& options, const QStringList& notes)
{
    const bool isSymbols = run.form == DataForm::Symbols;
    Section section{.label = (isSymbols ? Tr::tr("symbol rows in lines %1-%2")
                                        : Tr::tr("numbers in lines %1-%2"))
                                 .arg(numberOf(run.rows.first()))
                                 .arg(numberOf(run.rows.last()))};
    section.read = [run, options, isSymbols, notes] {
        return Imported{isSymbols ? readSymbolRun(run) : readByteRun(run, options), notes};
    };

    qsizetype cells = 0;
    for (const DataRow& row : run.rows)
        cells += row.cells;
    constexpr int fewestCells = 9;
    if (run.header.wasFound())
        section.likelihood = Likelihood::Labelled;
    else if (cells < fewestCells || (isSymbols && run.rows.size() == 1))
        section.likelihood = Likelihood::Scrap;
    else
        section.likelihood = isSymbols ? Likelihood::SymbolRows : Likelihood::Numbers;
    if (!isSymbols && !run.header.wasFound() && run.rows.first().cells != run.rows.last().cells)
        section.bareLength = cells;
    return section;
}

} // namespace

Sections listingSections(const QString& listing, const ReadOptions& options)
{
    const QList<DataRun> runs = dataRunsOf(dataLinesOf(listing), options);
    QStringList notes;
    for (const DataRun& run : runs) {
        if (!run.couldBeAMap() && notes.size() < mostNotes)
            notes << Tr::tr("The DATA in lines %1-%2 was passed over.")
                         .arg(numberOf(run.rows.first()))
                         .arg(numberOf(run.rows.last()));
    }
    Sections sections;
    for (const DataRun& run : runs) {
        if (run.couldBeAMap())
            sections << sectionOf(run, options, notes);
    }
    return sections;
}

Sections basicSections(const Input& input)
{
    return listingSections(decodeText(input.bytes, input.options.encoding), input.options);
}

} // namespace meikyu
