#include "core/import/Grid.h"

#include "core/model/Limits.h"

namespace meikyu {
namespace {

Error wrongLength(TextPlace place, int length, int width)
{
    return place.error(
        Tr::tr("This row has %1 cells, where %2 are expected.").arg(length).arg(width));
}

/// True if the rows are of one length but for a shorter last one, like wrapped text.
bool looksWrapped(const Rows& rows)
{
    return rows.last().width() < rows.first().width()
        && areEquallyWide(rows.first(rows.size() - 1));
}

/// A program may hold a map with any number of values to a line:
///
///   DATA 1,1,1,1,1,0,0,1,1,1,1,1
///
/// Its width is known if just one width gives it an outer wall.
std::optional<QSize> onlySizeWithOuterWall(const Rows& rows)
{
    const QList<ValueId> cells = cellsOf(rows);
    QList<QSize> sizes;
    for (int width = leastMapSide; width <= maxSide; ++width) {
        if (cells.size() % width == 0 && cells.size() / width <= maxSide
            && isWalledIn(cells, width))
            sizes << QSize(width, int(cells.size() / width));
    }
    return sizes.size() == 1 ? std::optional(sizes.first()) : std::nullopt;
}

QSize measured(const Rows& rows)
{
    if (looksWrapped(rows) && rows.first().isList)
        throw rows.last()
            .place
            .error(Tr::tr(
                "The last row is shorter than the others. Complete it or, if these are not the map's rows, give the size."))
            .withOption("--size WxH");
    const int width = usualWidthOf(rows);
    for (const Row& row : rows) {
        if (row.width() != width)
            throw wrongLength(row.place, row.width(), width);
    }
    const QList<Rows> floors = floorsIn(rows);
    const qsizetype height = floors.first().size();
    for (const Rows& floor : floors) {
        if (floor.size() != height)
            throw floor.first()
                .place
                .error(
                    Tr::tr(
                        "The floor that starts here has %1 rows, but the first has %2. If the gap is not between floors, remove it or give the size.")
                        .arg(floor.size())
                        .arg(height))
                .withOption("--size WxH");
    }
    checkLimits(width, height, floors.size());
    return {width, int(height)};
}

} // namespace

Grid Grid::ofNumbers(const QList<quint32>& numbers, int width)
{
    const auto values = std::make_shared<Values>();
    QHash<quint32, ValueId> ids;
    Rows rows;
    for (const quint32 number : numbers) {
        if (!ids.contains(number))
            ids[number] = values->idOf(QString::number(number));
        if (rows.isEmpty() || rows.last().width() == width)
            rows << Row{.isList = true};
        rows.last().cells << ids.value(number);
    }
    return {.values = values, .rows = rows, .isNumbers = true, .isForeign = true};
}

bool Grid::couldBeAMap() const
{
    const int width = usualWidthOf(rows);
    const ValueId first = rows.first().cells.value(0);
    const bool isVaried = std::ranges::any_of(
        rows, [&](const Row& row) { return row.cells.count(first) < row.width(); });
    const bool isRectangle = width >= leastMapSide && rows.size() >= leastMapSide
                          && mostly(rows, [&](const Row& row) { return row.width() == width; });
    return !edges.isEmpty()
        || (isVaried && (isRectangle || (mayRunOn && onlySizeWithOuterWall(rows))));
}

QString Grid::label() const
{
    if (!name.isEmpty())
        return name;
    if (rows.first().place.line == rows.last().place.line && edges.isEmpty())
        return Tr::tr("line %1").arg(rows.first().place.number());
    const QString form = !edges.isEmpty() ? Tr::tr("walls drawn in lines %1-%2")
                       : isNumbers        ? Tr::tr("numbers in lines %1-%2")
                                          : Tr::tr("symbol rows in lines %1-%2");
    return form.arg(rows.first().place.number()).arg(rows.last().place.number());
}

QSize floorSizeOf(const Grid& grid, std::optional<QSize> given)
{
    const Rows& rows = grid.rows;
    if (!given && grid.remark)
        given = grid.remark->size;
    if (given) {
        // Given a size, the lines need not be the rows. Where they are, a short one can be named.
        const bool holdsOnlyRows =
            !grid.remark || !grid.isNumbers || !(grid.remark->checked || grid.remark->has.events);
        if (!grid.isNumbers
            || (holdsOnlyRows && usualWidthOf(rows) == given->width() && !looksWrapped(rows)))
            checkPieces(rows, given->width());
        return *given;
    }
    const bool runsOn = grid.mayRunOn && !isWalledIn(rows) && floorsIn(rows).size() == 1;
    const std::optional<QSize> size = runsOn ? onlySizeWithOuterWall(rows) : std::nullopt;
    return size ? *size : measured(rows);
}

QList<Rows> floorsIn(const Rows& rows)
{
    // From this height, a floor that is one row off has lost a row, and is not another size.
    constexpr int leastHeightToLoseARow = 4;
    QList<Rows> generous = splitAt(Gap::Slight, rows);
    const qsizetype height = generous.first().size();
    const auto isAboutAsTall = [&](const Rows& floor) {
        return std::abs(floor.size() - height) <= int(height >= leastHeightToLoseARow);
    };
    const bool areFloors = generous.size() > 1
                        && (std::ranges::all_of(generous, isAboutAsTall)
                            || std::ranges::all_of(generous, qOverload<const Rows&>(isWalledIn)));
    return areFloors ? generous : splitAt(Gap::Clear, rows);
}

void checkPieces(const Rows& rows, int width)
{
    int filled = 0;
    TextPlace place;
    for (const Row& row : rows) {
        if (filled + row.width() > width)
            throw filled > 0 ? wrongLength(place, filled, width)
                             : wrongLength(row.place, row.width(), width);
        filled = (filled + row.width()) % width;
        place = row.place;
    }
    if (filled > 0)
        throw wrongLength(place, filled, width);
}

} // namespace meikyu
