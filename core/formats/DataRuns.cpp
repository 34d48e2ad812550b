#include "core/formats/DataRuns.h"

#include "core/formats/Numbers.h"
#include "core/formats/Symbols.h"
#include "core/model/Hex.h"

#include <algorithm>

namespace meikyu {
namespace {

using Gap = DataLine::Gap;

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
    return row(mostly(joined, [](QChar c) { return Symbols::shadeOf(c) >= 0; }) ? DataForm::Colours
                                                                                : DataForm::Other,
               joined.size());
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

class Grouper {
public:
    explicit Grouper(const ReadOptions& options)
        : options_(options), symbols_(Header(options).layout())
    {}

    void add(const DataLine& line)
    {
        Header header(options_);
        for (const auto& [remark, place] : line.remarks)
            header.read(remark, place);

        if (header.wasFound()) {
            start(header, classifiedByHeader(line, header));
        } else if (continuesOwnListing(line)) {
            append(classifiedByHeader(line, runs_.last().header));
        } else if (const std::optional<DataRow> row = continuation(classified(line, symbols_))) {
            append(*row);
        } else {
            start(header, classified(line, symbols_));
            reclaimDamagedFirstRow();
        }
    }

    QList<DataRun> take() { return std::move(runs_); }

private:
    void start(const Header& header, const DataRow& row)
    {
        runs_ << DataRun{header, {}};
        symbolCount_ = otherCount_ = 0;
        append(row);
    }

    void append(const DataRow& row)
    {
        runs_.last().rows << row;
        (row.form == DataForm::Symbols ? symbolCount_ : otherCount_) += row.cells;
    }

    /// A row that is damaged past recognition must not drop off the top of a map unnoticed.
    void reclaimDamagedFirstRow()
    {
        if (runs_.size() < 2)
            return;
        DataRow before = runs_[runs_.size() - 2].rows.last();
        const DataRow& first = runs_.last().rows.first();
        if (first.form != DataForm::Symbols || first.gap != Gap::None
            || before.form != DataForm::Other || before.cells != first.cells)
            return;
        before.form = DataForm::Symbols;
        runs_.last().rows.prepend(before);
    }

    /// Meikyu's DATA goes on until a gap comes after all that its remark promised.
    bool continuesOwnListing(const DataLine& line) const
    {
        if (runs_.isEmpty() || !runs_.last().header.wasFound())
            return false;
        return line.gap == Gap::None || otherCount_ < runs_.last().header.promisedLength();
    }

    /// The row as a part of the last run, if it belongs there.
    std::optional<DataRow> continuation(DataRow row) const
    {
        if (runs_.isEmpty() || runs_.last().header.wasFound())
            return std::nullopt;
        const DataRun& run = runs_.last();
        const qsizetype width = run.rows.first().cells;
        const bool wantsColours = run.form() == DataForm::Symbols && otherCount_ < symbolCount_;
        if (wantsColours && row.form == DataForm::HexRow) {
            row.form = DataForm::Colours;
            row.cells = row.items().first().size();
        }

        const bool sameShape = row.cells % std::max<qsizetype>(width, 1) == 0
                            || (row.form == DataForm::Symbols && width % row.cells == 0);
        if (wantsColours && (row.form == DataForm::Numbers || row.form == DataForm::Colours)) {
            const bool coloursHaveBegun = run.rows.last().form != DataForm::Symbols;
            const bool belongs = sameShape || std::abs(row.cells - width) == 1
                              || row.gap == Gap::None
                              || (coloursHaveBegun && row.gap == Gap::Spacing);
            return belongs ? std::optional(row) : std::nullopt;
        }
        // Nor may a damaged row drop off the bottom.
        if (row.form == DataForm::Other && row.gap == Gap::None && row.cells == width
            && run.form() == DataForm::Symbols)
            row.form = run.rows.last().form;
        const bool belongs = row.form == run.form()
                          && (row.gap == Gap::None
                              || (row.gap != Gap::Code && (sameShape || isDoubleSpaced(row))));
        return belongs ? std::optional(row) : std::nullopt;
    }

    bool isDoubleSpaced(const DataRow& row) const
    {
        return row.gap == Gap::Spacing && runs_.last().rows.last().gap == Gap::Spacing
            && runs_.last().rows.size() > 1;
    }

    const ReadOptions& options_;
    Symbols symbols_;
    QList<DataRun> runs_;
    qsizetype symbolCount_ = 0;
    qsizetype otherCount_ = 0;
};

} // namespace

QList<DataRun> dataRunsOf(const QList<DataLine>& lines, const ReadOptions& options)
{
    Grouper grouper(options);
    for (const DataLine& line : lines)
        grouper.add(line);
    QList<DataRun> runs = grouper.take();
    runs.removeIf([](const DataRun& run) {
        return run.form() == DataForm::Other || run.form() == DataForm::Colours;
    });
    return runs;
}

} // namespace meikyu
