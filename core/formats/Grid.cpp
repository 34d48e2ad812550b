#include "core/formats/Grid.h"

#include "core/model/Limits.h"

#include <QMap>

#include <algorithm>

namespace meikyu {
namespace {

/// Cells, edges and events together.
constexpr qsizetype maxValues = 3 * maxCells;

Error wrongLength(Place place, int length, int width)
{
    return place.error(
        Tr::tr("This row has %1 cells, where %2 are expected.").arg(length).arg(width));
}

} // namespace

void Grid::addRow(const QByteArray& values, Place place)
{
    values_ += values;
    if (values_.size() > maxValues)
        throw place.error(Tr::tr("There are more cells than the limit of %1.").arg(maxCells));
    rows_ << Row{int(values.size()), place, std::exchange(floorEnded_, false)};
}

void Grid::endFloor()
{
    floorEnded_ = true;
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

    QList<int> starts;
    for (int index = 0; index < rows_.size(); ++index) {
        if (rows_[index].startsFloor)
            starts << index;
    }
    // A gap after every row is double spacing, and separates nothing.
    if (starts.size() == rows_.size())
        starts = {0};
    starts << int(rows_.size());

    const int height = starts[1];
    for (qsizetype floor = 1; floor + 1 < starts.size(); ++floor) {
        if (const int rows = starts[floor + 1] - starts[floor]; rows != height)
            throw rows_[starts[floor]].place.error(
                Tr::tr("The floor that starts here has %1 rows, but the first has %2.")
                    .arg(rows)
                    .arg(height));
    }
    checkLimits(width, height, starts.size() - 1);
    return {width, height};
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
    Place place;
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
