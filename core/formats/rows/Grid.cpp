#include "core/formats/rows/Grid.h"

#include "core/model/Limits.h"

#include <QMap>

#include <algorithm>

namespace meikyu {
namespace {

/// Cells, edges and events together.
constexpr qsizetype maxValues = 3 * maxCells;

Error wrongLength(TextPlace place, int length, int width)
{
    return place.error(
        Tr::tr("This row has %1 cells, where %2 are expected.").arg(length).arg(width));
}

/// True if there are several floors, whose heights differ by no more than a lost row.
bool areNearlyEven(const QList<int>& starts)
{
    const int first = starts[1];
    const auto isOdd = [&](int start, int end) {
        return std::abs(end - start - first) > (first >= 4 ? 1 : 0);
    };
    return starts.size() > 2 && std::ranges::adjacent_find(starts, isOdd) == starts.end();
}

} // namespace

void Grid::addRow(const QByteArray& values, TextPlace place)
{
    values_ += values;
    if (values_.size() > maxValues)
        throw place.error(Tr::tr("There are more cells than the limit of %1.").arg(maxCells));
    rows_ << Row{int(values.size()), place, std::exchange(break_, Break::None)};
}

QList<int> Grid::floorStarts(Break least) const
{
    QList<int> starts;
    for (int index = 0; index < rows_.size(); ++index) {
        if (rows_[index].before >= least)
            starts << index;
    }
    // A gap after every row is double spacing, and separates nothing.
    if (starts.size() == rows_.size())
        starts = {0};
    return starts << int(rows_.size());
}

int Grid::usualWidth() const
{
    QMap<int, int> counts;
    for (const Row& row : rows_)
        ++counts[row.length];
    int usual = rows_.first().length;
    for (const auto [length, count] : counts.asKeyValueRange()) {
        if (count > counts.value(usual))
            usual = length;
    }
    return usual;
}

bool Grid::looksWrapped() const
{
    const int width = rows_.first().length;
    return rows_.last().length < width
        && std::all_of(
               rows_.begin(), rows_.end() - 1, [&](const Row& row) { return row.length == width; });
}

QSize Grid::measure() const
{
    const int width = usualWidth();
    checkWidth(width);

    const auto oddFloor = [](const QList<int>& starts) {
        return std::ranges::adjacent_find(
            starts, [&](int start, int end) { return end - start != starts[1]; });
    };
    const QList<int> generous = floorStarts(Break::Perhaps);
    const QList<int> starts = areNearlyEven(generous) ? generous : floorStarts(Break::Surely);
    if (const auto odd = oddFloor(starts); odd != starts.end())
        throw rows_[*odd]
            .place
            .error(
                Tr::tr(
                    "The floor that starts here has %1 rows, but the first has %2. If the gap is not between floors, remove it or give the size.")
                    .arg(odd[1] - odd[0])
                    .arg(starts[1]))
            .withOption("--size WxH");
    checkLimits(width, starts[1], starts.size() - 1);
    return {width, starts[1]};
}

void Grid::checkWidth(int width) const
{
    for (const Row& row : rows_) {
        if (row.length != width)
            throw wrongLength(row.place, row.length, width);
    }
}

void Grid::checkPieces(int width) const
{
    int filled = 0;
    TextPlace place;
    for (const Row& row : rows_) {
        if (filled + row.length > width)
            throw filled > 0 ? wrongLength(place, filled, width)
                             : wrongLength(row.place, row.length, width);
        filled = (filled + row.length) % width;
        place = row.place;
    }
    if (filled > 0)
        throw wrongLength(place, filled, width);
}

} // namespace meikyu
