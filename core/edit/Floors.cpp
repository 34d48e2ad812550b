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

Floor resized(const Floor& floor, QSize size, QPoint offset, bool wraps)
{
    const QByteArray zeros(size.width() * size.height(), 0);
    Floor result =
        floor.hasEdges() ? Floor(size, zeros, zeros) : Floor(size, Cell::plain(Kind::Wall));
    result.setName(floor.name());
    const QRect kept = floor.rect() & result.rect().translated(-offset);
    forEachPoint(kept, [&](QPoint point) { result.set(point + offset, floor.at(point)); });
    for (const auto [index, event] : floor.events().asKeyValueRange()) {
        if (kept.contains(floor.pointOf(index)))
            result.setEvent(floor.pointOf(index) + offset, event);
    }
    if (!floor.hasEdges())
        return result;

    // The last row's south sides and the last column's east sides, then every cell's own two.
    const auto copySides = [&](QRect cells, Direction side) {
        forEachPoint(cells & kept, [&](QPoint point) {
            result.setEdge(point + offset, side, floor.edge(point, side));
        });
    };
    copySides({kept.bottomLeft(), kept.bottomRight()}, Direction::South);
    copySides({kept.topRight(), kept.bottomRight()}, Direction::East);
    copySides(kept, Direction::North);
    copySides(kept, Direction::West);
    for (const Direction side : {Direction::North, Direction::West}) {
        if (!wraps && size != floor.size())
            result.wallBorder(side);
    }
    return result;
}

} // namespace

void insertFloors(Dungeon& dungeon, int index, Dungeon added)
{
    if (added.size() != dungeon.size())
        throw Error(
            Tr::tr("These floors are %1x%2, but the dungeon's are %3x%4. Resize one of them first.")
                .arg(added.width())
                .arg(added.height())
                .arg(dungeon.width())
                .arg(dungeon.height()));
    if (added.options().thinWalls)
        checkTakesThinWalls(dungeon);
    added.movePlaces(
        [&](Position place) { return Position::at(place.point(), place.floor + index); });
    QList<int> order = presentOrder(dungeon);
    order.insert(index, added.floorCount(), newFloor);
    restack(dungeon, order, added.floors());
}

void duplicateFloor(Dungeon& dungeon, int index)
{
    QList<int> order = presentOrder(dungeon);
    order.insert(index, index);
    restack(dungeon, order);
    Dungeon(dungeon).forEachEvent([&](Position place, Event event) {
        if (place.floor == index + 1 && event.target && event.target->floor == index) {
            event.target = event.target->down();
            dungeon.setEvent(place, event);
        }
    });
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
        floors << resized(floor, size, offset, dungeon.options().wraps);
    dungeon.setFloors(floors);
    dungeon.movePlaces([&](Position place) {
        const Position moved = Position::at(place.point() + offset, place.floor, place.facing);
        return dungeon.contains(moved) ? std::optional(moved) : std::nullopt;
    });
}

void checkTakesThinWalls(const Dungeon& dungeon)
{
    if (!dungeon.options().thinWalls)
        throw Error(Tr::tr(
            "These cells have thin walls. Turn thin walls on in the dungeon's settings first."));
}

} // namespace meikyu
