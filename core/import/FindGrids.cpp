#include "core/import/FindGrids.h"

#include "core/import/Blocks.h"
#include "core/import/Numbers.h"
#include "core/import/RowSorts.h"
#include "core/import/Symbols.h"

// What follows Meikyu's remark is taken first. The other rows are dealt into streams by their sort,
// because symbols and their colours may alternate. Symbols are then grouped and claim their
// colours, and last the numbers that are left are grouped.

namespace meikyu {
namespace {

/// Far more than a file of levels holds, and few enough to list.
constexpr int mostGrids = 10'000;

/// Takes away the columns of spaces that indent a text, or that space out its symbols: "# . . #".
void dropMargins(Rows& rows, const Values& values)
{
    const auto isBlankColumn = [&](int x) {
        return std::ranges::all_of(
            rows, [&](const Row& row) { return x >= row.width() || values[row.cells[x]].isBlank; });
    };
    const int width = usualWidthOf(rows);
    int indent = 0;
    while (indent + 1 < width && isBlankColumn(indent))
        ++indent;
    bool isSpaced = rows.size() >= leastMapSide && width - indent >= 2 * leastMapSide - 1;
    for (int x = indent + 1; x < width && isSpaced; x += 2)
        isSpaced = isBlankColumn(x);
    if (indent == 0 && !isSpaced)
        return;
    for (Row& row : rows) {
        QList<ValueId> kept;
        for (int x = indent; x < row.width(); x += isSpaced ? 2 : 1)
            kept << row.cells[x];
        row.cells = kept;
    }
}

class Finder {
public:
    Finder(Sheet sheet, const ReadOptions& options)
        : sheet_(std::move(sheet)), values_(*sheet_.values), options_(options),
          symbols_(options.layout.value_or(Layout::standard())), isNumbers_(findNumberRows(sheet_)),
          taken_(sheet_.rows.size(), false)
    {
        for (qsizetype index = 0; index < sheet_.rows.size(); ++index)
            sheet_.rows[index].index = int(index);
    }

    QList<Grid> run()
    {
        for (const Row& row : std::as_const(sheet_.rows)) {
            if (row.remark)
                takeRemarked(row.index);
        }
        for (const bool isNumbers : {false, true}) {
            for (const bool isList : {false, true})
                takeStream(isNumbers, isList);
        }
        std::ranges::sort(grids_, {}, [](const Grid& grid) { return grid.rows.first().index; });
        return grids_;
    }

private:
    Grid& addGrid(Rows rows, bool isNumbers)
    {
        if (grids_.size() == mostGrids)
            throw rows.first().place.error(
                Tr::tr("The file has more tables than the limit of %1.").arg(mostGrids));
        if (sheet_.style == Sheet::Style::Text)
            dropMargins(rows, values_);
        const bool mayRunOn =
            sheet_.style == Sheet::Style::Program && (rows.first().isList || rows.size() == 1);
        return grids_.emplace_back(Grid{.values = sheet_.values,
                                        .rows = std::move(rows),
                                        .isNumbers = isNumbers,
                                        .mayRunOn = mayRunOn,
                                        .notes = sheet_.notes});
    }

    /// Meikyu's rows go on until a gap comes after all that its remark promised.
    void takeRemarked(int first)
    {
        const Row& head = sheet_.rows.at(first);
        const Remark& remark = *head.remark;
        const bool hasSymbols =
            !remark.checked && remark.legend.isEmpty() && (!head.isList || !isNumbers_[first]);
        // Checked hex has two digits for each byte, and a cell with a symbol has a colour too.
        const qsizetype promised = qsizetype(remark.length()) * (remark.checked ? 2 : 1)
                                 + (hasSymbols ? remark.cellCount() : 0);
        Rows rows;
        for (qsizetype index = first, count = 0; index < sheet_.rows.size(); ++index) {
            const Row& row = sheet_.rows.at(index);
            if (index > first && (row.remark || (count >= promised && row.gap != Gap::None)))
                break;
            taken_[index] = true;
            count += row.width();
            rows << row;
        }
        Grid& grid = addGrid(rows, !hasSymbols && (remark.checked || isNumbers_[first]));
        grid.remark = head.remark;
        if (hasSymbols)
            separateColours(grid);
    }

    /// In Meikyu's listings the symbols are the quoted rows, and in its text their place shows
    /// them.
    void separateColours(Grid& grid) const
    {
        const Rows rows = std::exchange(grid.rows, {});
        const int height = grid.remark->size.height();
        const bool isListing = !rows.first().isList && std::ranges::any_of(rows, &Row::isList);
        const bool isWhole = rows.size() == 2 * height * grid.remark->floors;
        const auto isSymbols = [&](qsizetype index) {
            if (isListing)
                return !rows[index].isList;
            return isWhole ? index / height % 2 == 0 : !isNumbers_[rows[index].index];
        };
        qsizetype colourCount = 0;
        for (qsizetype index = 0; index < rows.size(); ++index) {
            const Row& row = rows[index];
            if (index == 0 || isSymbols(index))
                grid.rows << row;
            else if (colourCount >= grid.remark->cellCount() && grid.remark->length() > colourCount)
                grid.rest << row;
            else
                colourCount += grid.colours.emplace_back(row).width();
        }
    }

    /// Single symbols are the same with or without commas between them.
    bool isListOfWords(const Row& row) const
    {
        return row.isList && (isNumbers_[row.index] || mostly(row.cells, [&](ValueId id) {
                                  return values_[id].text.size() > 1;
                              }));
    }

    /// Makes grids of the rows of one sort. Those of other sorts between them are a slight gap.
    void takeStream(bool isNumbers, bool isList)
    {
        Rows stream;
        Gap passed = Gap::None;
        for (const Row& row : std::as_const(sheet_.rows)) {
            passed = std::max(passed, row.gap);
            if (taken_[row.index] || isNumbers_[row.index] != isNumbers
                || isListOfWords(row) != isList)
                passed = std::max(passed, Gap::Slight);
            else
                stream.emplace_back(row).gap = std::exchange(passed, Gap::None);
        }
        if (!isList)
            padOutlines(stream, values_);
        for (const Rows& block : blocksIn(stream, options_.size)) {
            Grid& grid = addGrid(block, isNumbers);
            if (!isNumbers && isMostlyMeikyus(grid.rows))
                claimColours(grid);
        }
    }

    bool isMostlyMeikyus(const Rows& rows) const
    {
        return mostly(rows.first().cells + rows.last().cells, [&](ValueId id) {
            return values_[id].text.size() == 1 && symbols_.kindOf(values_[id].text[0]);
        });
    }

    /// "70007", "7,0,15" or "白黒白".
    bool couldBeColours(qsizetype index) const
    {
        return index >= 0 && index < sheet_.rows.size() && !taken_[index] && isNumbers_[index]
            && mostly(
                   sheet_.rows[index].cells,
                   [&](ValueId id) {
                       const qint64 number = numberOf(values_[id].text, 10).value_or(-1);
                       return values_[id].isShade || values_[id].isBlank
                           || (number >= 0 && number < shadeCount);
                   });
    }

    /// The rows of shades among and after a grid's symbols or, failing those, just before them.
    Rows shadesNear(const Grid& grid) const
    {
        const qsizetype wanted = cellCountOf(grid.rows);
        Rows shades;
        qsizetype count = 0;
        const auto take = [&](qsizetype index) {
            Row row = sheet_.rows[index];
            if (!row.isList)
                row.cells.removeIf([&](ValueId id) { return values_[id].isBlank; });
            count += shades.emplace_back(row).width();
        };
        for (int index = grid.rows.first().index; index < grid.rows.last().index; ++index) {
            if (couldBeColours(index))
                take(index);
        }
        const auto goesOn = [&](const Row& row) {
            return count < wanted || (row.gap == Gap::None && row.width() == shades.last().width());
        };
        for (int index = grid.rows.last().index + 1;
             couldBeColours(index) && goesOn(sheet_.rows[index]); ++index)
            take(index);
        if (!shades.isEmpty())
            return shades;

        for (int index = grid.rows.first().index - 1; couldBeColours(index) && count < wanted;
             --index)
            take(index);
        std::ranges::reverse(shades);
        return count == wanted ? shades : Rows();
    }

    /// Shades are a grid's colours if they are as wide as it, or as many as its cells to within a
    /// quarter. If they are not quite as many, that is then refused.
    void claimColours(Grid& grid)
    {
        const Rows shades = shadesNear(grid);
        const qsizetype wanted = cellCountOf(grid.rows);
        if (shades.isEmpty()
            || (usualWidthOf(shades) != usualWidthOf(grid.rows)
                && 4 * std::abs(cellCountOf(shades) - wanted) > wanted))
            return;
        grid.colours = shades;
        for (const Row& row : shades)
            taken_[row.index] = true;
    }

    Sheet sheet_;
    Values& values_;
    const ReadOptions& options_;
    Symbols symbols_;
    QList<bool> isNumbers_; ///< For each row of the sheet.
    QList<bool> taken_;     ///< Likewise: it is under a remark, or is some grid's colours.
    QList<Grid> grids_;
};

} // namespace

QList<Grid> findGrids(Sheet sheet, const ReadOptions& options)
{
    if (sheet.style != Sheet::Style::Program)
        dropTitles(sheet);
    return Finder(std::move(sheet), options).run();
}

} // namespace meikyu
