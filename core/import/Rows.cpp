#include "core/import/Rows.h"

namespace meikyu {
namespace {

/// Leaves room for an entrance on each side of a 9x9 floor.
constexpr double leastShareOfWall = 0.87;

} // namespace

qsizetype cellCountOf(const Rows& rows)
{
    qsizetype count = 0;
    for (const Row& row : rows)
        count += row.width();
    return count;
}

int usualWidthOf(const Rows& rows)
{
    QHash<int, int> counts;
    int usual = rows.first().width();
    for (const Row& row : rows) {
        if (const int count = ++counts[row.width()]; count > counts.value(usual))
            usual = row.width();
    }
    return usual;
}

bool areEquallyWide(const Rows& rows)
{
    return std::ranges::all_of(rows,
                               [&](const Row& row) { return row.width() == rows.first().width(); });
}

QList<ValueId> cellsOf(const Rows& rows)
{
    QList<ValueId> cells;
    cells.reserve(cellCountOf(rows));
    for (const Row& row : rows)
        cells += row.cells;
    return cells;
}

Border borderOf(const QList<ValueId>& cells, int width)
{
    const qsizetype height = cells.size() / width;
    QMap<ValueId, int> counts;
    int total = 0;
    for (qsizetype y = 0; y < height; ++y) {
        const int step = y == 0 || y == height - 1 ? 1 : std::max(1, width - 1);
        for (int x = 0; x < width; x += step, ++total)
            ++counts[cells[y * width + x]];
    }
    const auto commonest = std::max_element(counts.begin(), counts.end());
    return total == 0 ? Border() : Border{commonest.key(), double(*commonest) / total};
}

bool isWalledIn(const QList<ValueId>& cells, int width)
{
    if (width < leastMapSide || cells.size() < leastMapSide * width)
        return false;
    const Border border = borderOf(cells, width);
    return border.share >= leastShareOfWall && cells.count(border.value) < cells.size();
}

bool isWalledIn(const Rows& rows)
{
    return rows.size() >= leastMapSide && areEquallyWide(rows)
        && isWalledIn(cellsOf(rows), rows.first().width());
}

QList<Rows> splitAt(Gap least, const Rows& rows)
{
    QList<Rows> parts;
    for (const Row& row : rows) {
        if (parts.isEmpty() || row.gap >= least)
            parts.emplace_back();
        parts.last() << row;
    }
    return parts.size() == rows.size() && least < Gap::Code ? QList<Rows>{rows} : parts;
}

} // namespace meikyu
