#include "core/edit/Floors.h"

#include "core/base/Entries.h"
#include "core/base/Error.h"
#include "core/edit/Losses.h"
#include "core/model/Limits.h"

#include <ranges>

namespace meikyu {
namespace {

constexpr int newFloor = FloorOrder::newFloor;

/// Restacks the dungeon. `order` lists old indexes, and `newFloor` for each of `added` in turn.
FloorOrder restack(Dungeon& dungeon, const QList<int>& order, QList<Floor> added = {})
{
    const FloorOrder result{order};
    checkLimits(dungeon.width(), dungeon.height(), order.size());
    dungeon.movePlaces([&](Position place) { return result.newPlaceOf(place); });

    QList<Floor> floors;
    for (const int index : order)
        floors << (index == newFloor ? added.takeFirst() : dungeon.floor(index));
    dungeon.setFloors(floors);
    return result;
}

Floor resized(const Floor& floor, QSize size, QPoint offset, bool wraps)
{
    const QByteArray zeros(size.width() * size.height(), 0);
    Floor result = floor.hasEdges() ? Floor(size, zeros, zeros) : Floor(size, newSpaceIn(floor));
    result.succeed(floor);
    const QRect kept = floor.rect() & result.rect().translated(-offset);
    forEachPoint(kept, [&](QPoint point) { result.set(point + offset, floor.at(point)); });
    for (const auto [index, event] : entriesOf(floor.events())) {
        if (kept.contains(floor.pointOf(index)))
            result.setEvent(floor.pointOf(index) + offset, event);
    }
    floor.forEachStoryEvent([&](QPoint point, Site site, const StoryEvent& event) {
        if (kept.contains(point))
            result.setStoryEvent(point + offset, site, event);
    });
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

QList<int> allFloorsOf(const Dungeon& dungeon)
{
    return std::views::iota(0, dungeon.floorCount()) | std::ranges::to<QList<int>>();
}

std::optional<int> FloorOrder::newIndexOf(int oldIndex) const
{
    const qsizetype index = oldIndexes.indexOf(oldIndex);
    return index < 0 ? std::nullopt : std::optional(int(index));
}

std::optional<Position> FloorOrder::newPlaceOf(Position old) const
{
    return newIndexOf(old.floor).transform(
        [old](int index) { return Position::at(old.point(), index, old.facing); });
}

FloorOrder insertFloors(Dungeon& dungeon, int index, Dungeon added)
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
    dungeon.checkRoomForEvents(added.eventCount());
    if (added.story())
        dungeon.editStory().adopt(*added.story());
    added.movePlaces(
        [&](Position place) { return Position::at(place.point(), place.floor + index); });
    QList<int> order = allFloorsOf(dungeon);
    order.insert(index, added.floorCount(), newFloor);
    return restack(dungeon, order, added.floors());
}

FloorOrder duplicateFloor(Dungeon& dungeon, int index)
{
    dungeon.checkRoomForEvents(dungeon.floor(index).events().size()
                               + dungeon.floor(index).storyEvents().size());
    QList<int> order = allFloorsOf(dungeon);
    order.insert(index, index);
    FloorOrder result = restack(dungeon, order);
    // What led within the floor must lead within its copy. Events cannot be set while they are
    // being visited, hence the second dungeon.
    Dungeon(dungeon).forEachEvent([&](Position place, Event event) {
        if (place.floor == index + 1 && event.target && event.target->floor == index) {
            event.target = event.target->down();
            dungeon.setEvent(place, event);
        }
    });
    dungeon.floor(index + 1).forEachStoryEvent([&](QPoint point, Site site, StoryEvent event) {
        event.movePlaces(
            [&](Position place) { return place.floor == index ? place.down() : place; });
        dungeon.setStoryEvent({index + 1, point, site}, event);
    });
    return result;
}

FloorOrder removeFloor(Dungeon& dungeon, int index)
{
    QList<int> order = allFloorsOf(dungeon);
    order.removeAt(index);
    return restack(dungeon, order);
}

FloorOrder moveFloor(Dungeon& dungeon, int from, int to)
{
    QList<int> order = allFloorsOf(dungeon);
    order.move(from, to);
    return restack(dungeon, order);
}

FloorOrder keepOnlyFloor(Dungeon& dungeon, int index)
{
    if (index < 0 || index >= dungeon.floorCount())
        throw Error(Tr::tr("There is no floor %1: the floors are 1 to %2.")
                        .arg(index + 1)
                        .arg(dungeon.floorCount()));
    const auto checkStays = [&](Position from, Position to) {
        if (from.floor == index && to.floor != index)
            throw Error(
                Tr::tr(
                    "The warp at %1 leads to another floor, so this floor cannot be exported alone.")
                    .arg(placeLabel(from)));
    };
    dungeon.forEachEvent([&](Position place, const Event& event) {
        checkStays(place, event.target.value_or(place));
    });
    dungeon.forEachGo([&](Spot spot, Position place) { checkStays(spot.position(), place); });
    return restack(dungeon, {index});
}

QPoint resizeOffset(QSize before, QSize after, QPoint anchor)
{
    const QSize growth = after - before;
    return {growth.width() * anchor.x() / 2, growth.height() * anchor.y() / 2};
}

Cell newSpaceIn(const Floor& floor)
{
    return Cell::plain(floor.hasEdges() ? Kind::Passage : Kind::Wall);
}

QStringList resize(Dungeon& dungeon, QSize size, QPoint offset)
{
    const Dungeon before = dungeon;
    checkLimits(size.width(), size.height(), dungeon.floorCount());
    QList<Floor> floors;
    for (const Floor& floor : dungeon.floors())
        floors << resized(floor, size, offset, dungeon.options().wraps);
    dungeon.setFloors(floors);
    const WhereTo whereTo = [&](Position place) {
        const Position moved = Position::at(place.point() + offset, place.floor, place.facing);
        return dungeon.contains(moved) ? std::optional(moved) : std::nullopt;
    };
    dungeon.movePlaces(whereTo);
    return lossesBetween(before, dungeon, whereTo);
}

void checkTakesThinWalls(const Dungeon& dungeon)
{
    if (!dungeon.options().thinWalls)
        throw Error(Tr::tr(
            "These cells have thin walls. Turn thin walls on in the dungeon's settings first."));
}

} // namespace meikyu
