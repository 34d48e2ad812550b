#include "core/formats/InLegend.h"

#include "core/base/Error.h"
#include "core/import/Lines.h"
#include "core/import/Numbers.h"
#include "core/model/EventTable.h"
#include "core/pc8001/basic/Charset.h"

namespace meikyu {
namespace {

/// Far more than any game's tiles, and short enough to spell.
constexpr qint64 largestValue = 999'999;

/// A digit or a letter alone is a number only if it is a decimal digit.
std::optional<qint64> numberIn(const QString& value)
{
    return numberOf(value, 10);
}

bool isWritable(const Legend::Entry& entry)
{
    if (!entry.value)
        return false;
    const std::optional<qint64> number = numberIn(*entry.value);
    return number ? std::abs(*number) <= largestValue
                  : entry.value->size() == 1 && entry.value->front().isPrint();
}

struct Counts {
    std::array<int, kindCount> kinds{};
    int shaded = 0; ///< Cells with a colour or a mark of their own.
};

Counts countsOf(const Dungeon& dungeon)
{
    Counts counts;
    for (const Floor& floor : dungeon.floors()) {
        forEachPoint(floor.rect(), [&](QPoint point) {
            const Cell cell = floor.at(point);
            ++counts.kinds[int(cell.kind())];
            counts.shaded += int(cell != Cell::plain(cell.kind()));
        });
    }
    return counts;
}

quint8 byteOf(const QString& value, bool isNumber)
{
    const std::optional<qint64> number = numberIn(value);
    if (isNumber && number >= std::numeric_limits<qint8>::min()
        && number <= std::numeric_limits<quint8>::max())
        return std::uint8_t(*number);
    if (const std::optional<char> byte = pc8001::machineByte(value.front()); byte && !isNumber)
        return *byte;
    throw Error(
        Tr::tr(
            "The legend's value %1 does not fit in a byte. Change it, or write DATA lines or CSV.")
            .arg(excerpt(value)));
}

} // namespace

Legend offeredLegendOf(const Project& project)
{
    Legend legend = project.importedLegend.forWriting();
    return std::ranges::all_of(legend.entries, isWritable) ? legend : Legend();
}

void checkLegendSuits(const Dungeon& dungeon, const Legend& legend)
{
    if (const auto odd = std::ranges::find_if_not(legend.entries, isWritable);
        odd != legend.entries.end())
        throw Error(
            Tr::tr(
                "A legend to write in needs a number or one character for each kind, but this has %1.")
                .arg(excerpt(Legend{{*odd}}.text())));
    if (dungeon.options().thinWalls)
        throw Error(Tr::tr("A legend has one value for each cell, so it cannot hold thin walls."));
    const Counts counts = countsOf(dungeon);
    for (const KindInfo& info : kindTable) {
        if (counts.kinds[int(info.kind)] > 0 && !legend.valueOf(info.kind))
            throw Error(
                Tr::tr(
                    "The legend has no value for %1. Add one, or add *=VALUE for every other kind.")
                    .arg(info.id));
    }
}

QStringList lostToLegend(const Dungeon& dungeon, const Legend& legend)
{
    const Counts counts = countsOf(dungeon);
    QStringList lines;
    for (const KindInfo& info : kindTable) {
        if (const int count = counts.kinds[int(info.kind)];
            count > 0 && legend.kindReadBack(info.kind) != info.kind)
            lines << Tr::tr("%1 written as %2: %3")
                         .arg(kindName(info.kind), kindName(legend.kindReadBack(info.kind)))
                         .arg(count);
    }
    for (const auto& [kind, value] : legend.entries.mid(0, mostNotes)) {
        if (kind && value != legend.valueOf(*kind))
            lines << Tr::tr("%1 stands for %2 too, and is written as %3.")
                         .arg(excerpt(value.value_or("*")), kindName(*kind),
                              excerpt(*legend.valueOf(*kind)));
    }
    if (counts.shaded > 0)
        lines << Tr::tr("Cells whose colour or mark is left out: %1").arg(counts.shaded);
    if (const int events = exportedEventCount(dungeon); events > 0)
        lines << Tr::tr("Events and warp targets left out: %1").arg(events);
    return lines;
}

bool isAllNumbers(const Legend& legend)
{
    return std::ranges::all_of(legend.entries, [](const Legend::Entry& entry) {
        return entry.value && numberIn(*entry.value);
    });
}

std::array<QString, kindCount> valuesByKind(const Legend& legend)
{
    std::array<QString, kindCount> values;
    for (const KindInfo& info : kindTable) {
        const QString value = legend.valueOf(info.kind).value_or("0");
        const std::optional<qint64> number = numberIn(value);
        values[int(info.kind)] = number ? QString::number(*number) : value;
    }
    return values;
}

QStringList rowsInLegend(const Floor& floor, const Legend& legend)
{
    const std::array values = valuesByKind(legend);
    for (const QString& value : values) {
        if (value.size() > 1)
            throw Error(
                Tr::tr("Rows of symbols need one character for each cell, but the legend has %1.")
                    .arg(excerpt(value)));
    }
    QStringList rows(floor.rect().height());
    forEachPoint(floor.rect(),
                 [&](QPoint point) { rows[point.y()] += values[int(floor.at(point).kind())]; });
    return rows;
}

Export inLegendBytes(Export job)
{
    Legend& legend = job.target.legend;
    if (legend.isEmpty())
        return job;
    const bool isNumbers = isAllNumbers(legend);
    for (Legend::Entry& entry : legend.entries)
        entry.value = QString::number(byteOf(entry.value.value_or("0"), isNumbers));

    std::array<Cell, kindCount> cells;
    std::ranges::transform(valuesByKind(legend), cells.begin(),
                           [](const QString& value) { return Cell(std::uint8_t(value.toInt())); });
    for (int index = 0; index < job.dungeon.floorCount(); ++index) {
        Floor& floor = job.dungeon.editFloor(index);
        forEachPoint(floor.rect(),
                     [&](QPoint point) { floor.set(point, cells[int(floor.at(point).kind())]); });
    }
    return job;
}

} // namespace meikyu
