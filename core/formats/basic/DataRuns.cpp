#include "core/formats/basic/DataRuns.h"

#include "core/base/Hex.h"
#include "core/formats/rows/Numbers.h"
#include "core/formats/rows/Symbols.h"

#include <algorithm>

// The lines are first cut into runs of one form. Then runs that belong together are joined: symbols
// and their colours, and a map and a damaged row of it, which must be refused rather than dropped.

namespace meikyu {
namespace {

using Gap = DataLine::Gap;

constexpr int mostRuns = 10'000;

template <typename Range, typename Test>
bool mostly(const Range& range, const Test& test)
{
    return 2 * std::ranges::count_if(range, test) > std::ssize(range);
}

bool isHexRow(const QList<QStringView>& items)
{
    const QStringView row = items.first();
    return row.size() >= 8 && (items.size() == 1 || (items.size() == 2 && items[1].size() == 2))
        && mostly(row, [](QChar c) { return hexValue(c.unicode()) >= 0; });
}

DataRow classified(const DataLine& line, const Symbols& symbols)
{
    const QList<QStringView> items = line.items();
    QString joined;
    for (const QStringView item : items)
        joined += item;
    const auto row = [&](DataForm form, qsizetype cells) { return DataRow{line, form, cells}; };

    if (items.size() > 1 && !isHexRow(items) && mostly(items, looksLikeNumber))
        return row(DataForm::Numbers, items.size());
    if (mostly(joined,
               [&](QChar c) { return symbols.kindOf(c) || c == QChar::ReplacementCharacter; }))
        return row(DataForm::Symbols, joined.size());
    if (!items.isEmpty() && isHexRow(items))
        return row(DataForm::HexRow, items.first().size() / 2);
    if (!line.isQuoted() && joined.size() <= 4 && mostly(items, looksLikeNumber))
        return row(DataForm::Numbers, items.size());
    const bool isColours = mostly(joined, [](QChar c) { return Symbols::shadeOf(c) >= 0; });
    return isColours && (items.size() == 1 || items.size() == joined.size() || line.isQuoted())
             ? row(DataForm::Colours, joined.size())
             : row(DataForm::Other, items.size() > 1 ? items.size() : joined.size());
}

/// The row on a line, or two where the symbols have their colours beside them: "WTW","707".
QList<DataRow> classifiedRows(const DataLine& line, const Symbols& symbols)
{
    const QList<QStringView> items = line.isQuoted() ? line.items() : QList<QStringView>();
    if (items.size() == 2 && items[0].size() > 1 && items[0].size() == items[1].size()) {
        const auto quoted = [](QStringView item) { return '"' + item.toString() + '"'; };
        const DataRow kinds = classified({quoted(items[0]), line.place, line.gap}, symbols);
        const DataRow colours = classified({quoted(items[1]), line.place}, symbols);
        if (kinds.form == DataForm::Symbols
            && (colours.form == DataForm::Colours || colours.form == DataForm::HexRow))
            return {kinds, colours};
    }
    return {classified(line, symbols)};
}

/// In Meikyu's own listings nothing is in doubt: symbols are quoted, and the remark tells of hex.
DataRow classifiedByHeader(const DataLine& line, const Header& header)
{
    const QList<QStringView> items = line.items();
    if (header.hasChecksums())
        return {line, DataForm::HexRow, items.value(0).size() / 2};
    return line.isQuoted() ? DataRow{line, DataForm::Symbols, items.value(0).size()}
                           : DataRow{line, DataForm::Numbers, items.size()};
}

bool nearlyEqual(qsizetype cells, qsizetype width)
{
    return std::abs(cells - width) <= std::max<qsizetype>(1, width / 4);
}

/// A run being built, with what it holds so far.
struct Tally {
    DataRun run;
    qsizetype symbols = 0;
    qsizetype others = 0;

    qsizetype width() const { return run.rows[run.rows.size() / 2].cells; }

    void add(const DataRow& row)
    {
        run.rows << row;
        (row.form == DataForm::Symbols ? symbols : others) += row.cells;
    }
};

bool continues(const Tally& tally, const DataRow& row)
{
    if (row.form != tally.run.form || row.gap == Gap::Code)
        return false;
    const qsizetype width = tally.run.rows.first().cells;
    const bool isDoubleSpaced = row.gap == Gap::Spacing && tally.run.rows.size() > 1
                             && tally.run.rows.last().gap == Gap::Spacing;
    const bool mayBeShort = row.form != DataForm::Numbers || row.gap == Gap::Spacing;
    return row.gap == Gap::None || isDoubleSpaced || row.cells == width
        || (mayBeShort && nearlyEqual(row.cells, width));
}

QList<Tally> runsOfOneForm(const QList<DataLine>& lines, const ReadOptions& options)
{
    const Symbols symbols(Header(options).layout());
    QList<Tally> runs;
    for (const DataLine& line : lines) {
        Header header(options);
        for (const auto& [remark, place] : line.remarks)
            header.read(remark, place);

        // Meikyu's DATA goes on until a gap comes after all that its remark promised.
        const Header* own =
            !header.wasFound() && !runs.isEmpty() && runs.last().run.header.wasFound()
                ? &runs.last().run.header
                : nullptr;
        if (own != nullptr
            && (line.gap == Gap::None || runs.last().others < own->promisedLength())) {
            runs.last().add(classifiedByHeader(line, *own));
            continue;
        }
        for (const DataRow& row : header.wasFound() ? QList{classifiedByHeader(line, header)}
                                                    : classifiedRows(line, symbols)) {
            if (header.wasFound() || own != nullptr || runs.isEmpty()
                || !continues(runs.last(), row))
                runs << Tally{{header, row.form, {}}};
            runs.last().add(row);
        }
        if (runs.size() > mostRuns)
            throw line.place.error(
                Tr::tr("The listing has more runs of DATA than the limit of %1.").arg(mostRuns));
    }
    return runs;
}

/// The run as rows of colours, if it could be those of `map`.
std::optional<Tally> asColours(const Tally& map, const Tally& run)
{
    Tally colours{{run.run.header, DataForm::Colours, {}}};
    for (DataRow row : run.run.rows) {
        if (row.form == DataForm::HexRow)
            row = {row, DataForm::Colours, row.items().first().size()};
        colours.add(row);
    }
    if (run.run.form == DataForm::Colours || run.run.form == DataForm::HexRow)
        return colours.others >= map.width() / 2
                    && (map.others > 0 || colours.run.rows.size() > 1
                        || colours.width() == map.width())
                 ? std::optional(colours)
                 : std::nullopt;

    const auto holdsShades = [](const DataRow& row) {
        return mostly(row.items(), [](QStringView item) { return item.toUInt() < 16; });
    };
    const qsizetype wanted = map.symbols - map.others;
    const bool fits = colours.width() == map.run.rows.first().cells
                   || nearlyEqual(colours.others, wanted)
                   || (map.others > 0 && run.run.rows.first().gap <= Gap::Spacing);
    return run.run.form == DataForm::Numbers && fits && mostly(run.run.rows, holdsShades)
             ? std::optional(colours)
             : std::nullopt;
}

/// True if `run`, which touches `map`, is only a row or two of it, damaged past recognition.
bool isDamagedPartOf(const Tally& map, const Tally& run, const DataRow& neighbour)
{
    const DataRow& row = run.run.rows.first();
    return map.run.couldBeAMap() && map.run.rows.size() > 1 && !run.run.couldBeAMap()
        && run.run.rows.size() == 1 && row.isQuoted() == neighbour.isQuoted()
        && nearlyEqual(row.cells, neighbour.cells);
}

/// Joins `next` to `last` if they belong together.
bool join(Tally& last, Tally next)
{
    if (last.run.header.wasFound() || next.run.header.wasFound())
        return false;
    const Gap gap = next.run.rows.first().gap;
    const bool isSymbols = last.run.form == DataForm::Symbols;
    if (const auto colours =
            isSymbols && last.others < last.symbols ? asColours(last, next) : std::nullopt) {
        next = *colours;
    } else if (gap == Gap::None && isDamagedPartOf(last, next, last.run.rows.last())) {
        next.run.rows.first().form = last.run.rows.last().form;
    } else if (gap == Gap::None && isDamagedPartOf(next, last, next.run.rows.first())) {
        last.run.rows.first().form = last.run.form = next.run.form;
    } else if (last.run.form == DataForm::Colours && next.run.form == DataForm::Symbols
               && last.others == next.symbols) {
        last.run.form = DataForm::Symbols;
    } else if (!continues(last, next.run.rows.first())) {
        return false;
    }
    for (const DataRow& row : std::as_const(next.run.rows))
        last.add(row);
    return true;
}

} // namespace

QList<DataRun> dataRunsOf(const QList<DataLine>& lines, const ReadOptions& options)
{
    QList<Tally> joined;
    for (const Tally& run : runsOfOneForm(lines, options)) {
        if (joined.isEmpty() || !join(joined.last(), run))
            joined << run;
    }
    QList<DataRun> runs;
    for (const Tally& tally : std::as_const(joined))
        runs << tally.run;
    return runs;
}

} // namespace meikyu
