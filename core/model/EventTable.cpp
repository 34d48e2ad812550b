#include "core/model/EventTable.h"

#include "core/base/Error.h"

namespace meikyu {
namespace {

constexpr int endLength = 3;
constexpr char none = char(0xFF);

void appendPlace(QByteArray& table, Position place)
{
    table.append(char(place.floor)).append(char(place.x)).append(char(place.y));
}

Position placeAt(QByteArrayView bytes)
{
    return {quint8(bytes[1]), quint8(bytes[2]), quint8(bytes[0])};
}

} // namespace

int exportedEventCount(const Dungeon& dungeon)
{
    int count = 0;
    dungeon.forEachEvent([&](Position, const Event& event) { count += int(event.isExported()); });
    return count;
}

int eventTableLength(int count)
{
    return count == 0 ? 0 : count * eventEntryLength + endLength;
}

QByteArray eventTableOf(const Dungeon& dungeon)
{
    QByteArray table;
    dungeon.forEachEvent([&](Position place, const Event& event) {
        if (!event.isExported())
            return;
        appendPlace(table, place);
        table += char(event.number.value_or(0));
        appendPlace(table, event.target.value_or(Position{.floor = none}));
    });
    const qsizetype count = table.size() / eventEntryLength;
    return count == 0 ? table : table + none + char(count) + char(count >> 8);
}

int eventTableLengthIn(QByteArrayView image)
{
    const QByteArrayView end = image.last(std::min<qsizetype>(endLength, image.size()));
    const int count =
        end.size() == endLength && end[0] == none ? quint8(end[1]) + 256 * quint8(end[2]) : -1;
    if (count < 0 || count * eventEntryLength + endLength > image.size())
        throw Error(Tr::tr("The map does not end in a table of events."));
    return count * eventEntryLength + endLength;
}

void readEventTable(QByteArrayView table, Dungeon& dungeon)
{
    for (int number = 1; table.size() > endLength;
         table = table.sliced(eventEntryLength), ++number) {
        const Position place = placeAt(table);
        Event event{.number = quint8(table[3]),
                    .target =
                        table[4] == none ? std::nullopt : std::optional(placeAt(table.sliced(4)))};
        // A fixed warp that has no number is written with 0.
        if (event.target && event.number == 0)
            event.number.reset();
        if (!dungeon.contains(place) || !dungeon.contains(event.target.value_or(place))
            || !dungeon.event(place).isEmpty())
            throw Error(
                Tr::tr(
                    "Event %1 of the table names a cell that is outside the dungeon, or that has an event already.")
                    .arg(number));
        dungeon.setEvent(place, event);
    }
}

} // namespace meikyu
