#include "core/import/Blocks.h"

#include "core/import/Grid.h"
#include "core/model/Limits.h"

#include <QSet>

namespace meikyu {
namespace {

/// Runs of rows of one width.
QList<Rows> stretchesIn(const Rows& rows)
{
    QList<Rows> stretches;
    for (const Row& row : rows) {
        if (stretches.isEmpty() || row.width() != stretches.last().last().width())
            stretches.emplace_back();
        stretches.last() << row;
    }
    return stretches;
}

bool hasOnlyValuesOf(const Row& row, const Rows& map)
{
    const QList<ValueId> cells = cellsOf(map);
    const QSet<ValueId> known(cells.begin(), cells.end());
    return std::ranges::all_of(row.cells, [&](ValueId id) { return known.contains(id); });
}

/// A lone row that is one cell off has lost or gained one. Among lists it must also hold nothing
/// new, or it is some other table:
///
///   DATA 1,1,1,1        DATA 1,1,1,1
///   DATA 1,1,1          DATA 7,8,2
bool isOneOff(const Row& row, const Rows& map)
{
    return std::abs(row.width() - map.last().width()) == 1
        && (!row.isList || hasOnlyValuesOf(row, map));
}

/// A shorter last row ends a table whose lines run on, unless the rows before it are a whole map.
bool isTail(const Row& row, const Rows& map)
{
    return row.gap == Gap::None && row.width() < map.last().width() && !isWalledIn(map);
}

/// Likewise, a first row of a map's own symbols is its top wall, however much of it is missing.
bool isHead(const Row& row, const Rows& map)
{
    return map.first().gap == Gap::None && !row.isList && !isWalledIn(map)
        && hasOnlyValuesOf(row, map);
}

/// A row or two of another width in the middle of a map are damaged.
bool isInterruption(const Rows& before, const Rows& odd, const Rows& after)
{
    return odd.size() < leastMapSide && before.last().width() == after.first().width()
        && odd.first().gap <= std::max(Gap::None, before.last().gap)
        && after.first().gap == odd.first().gap
        && (!isWalledIn(before) || !isWalledIn(after) || isOneOff(odd.first(), before));
}

/// True if one of the two is a lone row that belongs to the other.
bool belongTogether(const Rows& upper, const Rows& lower)
{
    return (lower.size() == 1 && (isOneOff(lower.first(), upper) || isTail(lower.first(), upper)))
        || (upper.size() == 1 && (isOneOff(upper.first(), lower) || isHead(upper.first(), lower)));
}

QList<Rows> joined(const QList<Rows>& stretches)
{
    QList<Rows> blocks;
    for (qsizetype index = 0; index < stretches.size(); ++index) {
        const Rows& next = stretches[index];
        // Each rule is asked of the stretch before, and not of its whole block, to keep the time
        // linear.
        const Rows last = stretches.value(index - 1);
        const bool isNear = index > 0 && next.first().gap <= Gap::Slight;
        if (index > 0 && index + 1 < stretches.size()
            && isInterruption(last, next, stretches[index + 1]))
            blocks.last() += next + stretches[++index];
        else if (isNear && belongTogether(last, next))
            blocks.last() += next;
        else
            blocks << next;
    }
    return blocks;
}

/// Parts of one width but of different heights are separate levels, if each is tall enough to be
/// one.
QList<Rows> levelsIn(const Rows& block)
{
    QList<Rows> floors = floorsIn(block);
    const auto isAsTall = [&](const Rows& floor) { return floor.size() == floors.first().size(); };
    const auto isTallEnough = [](const Rows& floor) { return floor.size() >= leastMapSide; };
    return !std::ranges::all_of(floors, isAsTall) && std::ranges::all_of(floors, isTallEnough)
             ? floors
             : QList<Rows>{block};
}

/// True if the wall of a row at one end of a level goes on in the row beside it:
///
///   ####
///   #  ###
bool turnsACorner(const Row& end, const Row& beside)
{
    const QList<ValueId> overhang = beside.cells.mid(end.width() - 1);
    return overhang.size() > 2 && overhang.count(end.cells.last()) == overhang.size()
        && beside.cells.count(end.cells.last()) < beside.width();
}

int widestOf(const Rows& block)
{
    return std::ranges::max(block, {}, &Row::width).width();
}

/// True if the rows differ by more than a slip in a rectangle would explain.
bool isUneven(const Rows& block, const Values& values)
{
    const int widest = widestOf(block);
    const auto isShort = [&](const Row& row) { return row.width() < widest; };
    const auto isIndented = [&](const Row& row) { return values[row.cells.first()].isBlank; };
    const auto isFarShort = [&](const Row& row) { return row.width() < widest - 1; };
    return std::ranges::any_of(block, isIndented) != std::ranges::all_of(block, isIndented)
        || turnsACorner(block.first(), block[1])
        || turnsACorner(block.last(), block[block.size() - 2])
        || (std::ranges::count_if(block, isShort) > 1
            && (std::ranges::any_of(block, isFarShort) || isShort(block.first())
                || isShort(block.last())));
}

bool isOutline(const Rows& block, const Values& values)
{
    if (block.size() < leastMapSide || widestOf(block) > maxSide || !isUneven(block, values))
        return false;
    // Whole maps of different widths, one after another, are uneven too.
    if (std::ranges::all_of(stretchesIn(block), qOverload<const Rows&>(isWalledIn)))
        return false;
    const ValueId wall = block.first().cells.last();
    const auto endsInWall = [&](const Row& row) { return !row.isList && row.cells.last() == wall; };
    const auto isWallOrBlank = [&](ValueId id) { return id == wall || values[id].isBlank; };
    return std::ranges::all_of(block, endsInWall) && mostly(block.first().cells, isWallOrBlank);
}

} // namespace

QList<Rows> blocksIn(const Rows& rows, std::optional<QSize> size)
{
    QList<Rows> blocks;
    for (const Rows& table : splitAt(Gap::Code, rows)) {
        if (size && cellCountOf(table) % (size->width() * size->height()) == 0) {
            blocks << table;
            continue;
        }
        for (const Rows& block : joined(stretchesIn(table)))
            blocks += levelsIn(block);
    }
    return blocks;
}

void padOutlines(Rows& rows, Values& values)
{
    Rows padded;
    for (Rows block : splitAt(Gap::Slight, rows)) {
        if (isOutline(block, values)) {
            const int widest = widestOf(block);
            for (Row& row : block)
                row.cells.resize(widest, values.idOf(u" "));
        }
        padded += block;
    }
    rows = padded;
}

} // namespace meikyu
