#include "core/edit/Floors.h"

#include "core/model/Error.h"
#include "core/model/Limits.h"

#include <numeric>

namespace meikyu {
namespace {

constexpr int newFloor = -1;

/// The indexes of the floors as they are.
QList<int> presentOrder(const Dungeon& dungeon)
{
    QList<int> order(dungeon.floorCount());
    std::iota(order.begin(), order.end(), 0);
    return order;
}

/// Restacks the dungeon. `order` lists old indexes, and `newFloor` for each of `added` in turn.
void restack(Dungeon& dungeon, const QList<int>& order, QList<Floor> added = {})
{
    const auto newIndexOf = [&](int index) {
        return order.contains(index) ? std::optional(int(order.indexOf(index))) : std::nullopt;
    };
    checkLimits(dungeon.width(), dungeon.height(), order.size());
    dungeon.movePlaces([&](Position place) {
        const std::optional<int> index = newIndexOf(place.floor);
        return index ? std::optional(Position::at(place.point(), *index, place.facing))
                     : std::nullopt;
    });
    if (std::optional<int>& exported = dungeon.editExports().onlyFloor)
        exported = newIndexOf(*exported);

    QList<Floor> floors;
    for (const int index : order)
        floors << (index == newFloor ? added.takeFirst() : dungeon.floor(index));
    dungeon.setFloors(floors);
}

Floor resized(const Floor& floor, QSize size, QPoint offset)
{
    Floor result(size, Cell::plain(Kind::Wall));
    result.setName(floor.name());
    forEachPoint(floor.rect() & result.rect().translated(-offset),
                 [&](QPoint point) { result.set(point + offset, floor.at(point)); });
    return result;
}

} // namespace

void insertFloors(Dungeon& dungeon, int index, const QList<Floor>& floors)
{
    for (const Floor& floor : floors) {
        if (floor.size() != dungeon.size())
            throw Error(
                Tr::tr(
                    "These floors are %1x%2, but the dungeon's are %3x%4. Resize one of them first.")
                    .arg(floor.size().width())
                    .arg(floor.size().height())
                    .arg(dungeon.width())
                    .arg(dungeon.height()));
    }
    QList<int> order = presentOrder(dungeon);
    order.insert(index, floors.size(), newFloor);
    restack(dungeon, order, floors);
}

void removeFloor(Dungeon& dungeon, int index)
{
    QList<int> order = presentOrder(dungeon);
    order.removeAt(index);
    restack(dungeon, order);
}

void moveFloor(Dungeon& dungeon, int from, int to)
{
    QList<int> order = presentOrder(dungeon);
    order.move(from, to);
    restack(dungeon, order);
}

QPoint resizeOffset(QSize before, QSize after, QPoint anchor)
{
    const QSize growth = after - before;
    return {growth.width() * anchor.x() / 2, growth.height() * anchor.y() / 2};
}

void resize(Dungeon& dungeon, QSize size, QPoint offset)
{
    checkLimits(size.width(), size.height(), dungeon.floorCount());
    QList<Floor> floors;
    for (const Floor& floor : dungeon.floors())
        floors << resized(floor, size, offset);
    dungeon.setFloors(floors);
    dungeon.movePlaces([&](Position place) {
        const Position moved = Position::at(place.point() + offset, place.floor, place.facing);
        return dungeon.contains(moved) ? std::optional(moved) : std::nullopt;
    });
}

} // namespace meikyu
