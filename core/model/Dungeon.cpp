#include "core/model/Dungeon.h"

#include "core/base/Entries.h"
#include "core/base/Error.h"
#include "core/model/Limits.h"

#include <algorithm>
#include <bitset>

namespace meikyu {
namespace {

template <typename Test>
std::optional<QPoint> firstCell(const Floor& floor, const Test& test)
{
    const QByteArray& cells = floor.cells();
    const auto found = std::ranges::find_if(
        cells, [&](char byte) { return test(Cell(std::uint8_t(byte)).kind()); });
    if (found == cells.end())
        return std::nullopt;
    return floor.pointOf(int(found - cells.begin()));
}

} // namespace

Dungeon::Dungeon(QSize size, int floorCount, DungeonOptions options) : options_(options)
{
    checkLimits(size.width(), size.height(), floorCount);
    setFloors(QList<Floor>(floorCount, Floor::walled(size, options.thinWalls)));
}

Dungeon::Dungeon(QList<Floor> floors)
{
    setFloors(std::move(floors));
}

void Dungeon::setFloors(QList<Floor> floors)
{
    const QSize size = floors.isEmpty() ? QSize(1, 1) : floors.constFirst().size();
    checkLimits(size.width(), size.height(), floors.size());
    size_ = size;
    floors_ = std::move(floors);
    DungeonOptions options = options_;
    for (const Floor& each : std::as_const(floors_)) {
        options.thinWalls |= each.hasEdges();
        options.events |= !each.events().isEmpty();
    }
    setOptions(options);
}

void Dungeon::setOptions(DungeonOptions options)
{
    options_ = options;
    for (Floor& each : floors_) {
        each.setHasEdges(options.thinWalls);
        while (!options.events && !each.events().isEmpty())
            each.setEvent(each.pointOf(each.events().firstKey()), {});
    }
}

void Dungeon::setEvent(Position position, const Event& event)
{
    options_.events |= !event.isEmpty();
    editFloor(position.floor).setEvent(position.point(), event);
}

qsizetype Dungeon::eventCount() const
{
    qsizetype count = 0;
    for (const Floor& each : floors_)
        count += each.events().size() + each.storyEvents().size();
    return count;
}

std::optional<std::uint8_t> Dungeon::freeEventNumber() const
{
    std::bitset<256> taken;
    forEachEvent([&](Position, const Event& event) { taken[event.number.value_or(0)] = true; });
    for (std::size_t number = 1; number < taken.size(); ++number) {
        if (!taken[number])
            return std::uint8_t(number);
    }
    return std::nullopt;
}

void Dungeon::checkRoomForEvents(qsizetype added) const
{
    if (added > 0 && eventCount() + added > maxEvents)
        throw Error(Tr::tr("That would make %1 events, but the limit is %2.")
                        .arg(eventCount() + added)
                        .arg(maxEvents));
}

void Dungeon::forEachEvent(const std::function<void(Position, const Event&)>& visit) const
{
    for (int index = 0; index < floorCount(); ++index) {
        for (const auto [cell, event] : entriesOf(floor(index).events()))
            visit(Position::at(floor(index).pointOf(cell), index), event);
    }
}

void Dungeon::removeStory()
{
    if (!story_)
        return;
    forEachStoryEvent([this](Spot spot, const StoryEvent&) { setStoryEvent(spot, {}); });
    for (Floor& each : floors_)
        each.setMonsters({});
    story_.reset();
}

void Dungeon::setStoryEvent(Spot spot, const StoryEvent& event)
{
    if (!event.isEmpty())
        editStory();
    if (event != storyEvent(spot))
        editFloor(spot.floor).setStoryEvent(spot.point, spot.site, event);
}

void Dungeon::forEachStoryEvent(const std::function<void(Spot, const StoryEvent&)>& visit) const
{
    for (int index = 0; index < floorCount(); ++index) {
        floor(index).forEachStoryEvent([&](QPoint point, Site site, const StoryEvent& event) {
            visit({index, point, site}, event);
        });
    }
}

void Dungeon::forEachGo(const std::function<void(Spot, Position)>& visit) const
{
    forEachStoryEvent([&](Spot spot, const StoryEvent& event) {
        event.forEachCommand([&](const Command& command) {
            if (command.verb == Verb::Go)
                visit(spot, command.place);
        });
    });
}

Spot Dungeon::edgeAhead(Position position) const
{
    const bool isOwn = position.facing == Direction::North || position.facing == Direction::West;
    return {position.floor, (isOwn ? position : modulo(position.ahead())).point(),
            isEastOrWest(position.facing) ? Site::WestEdge : Site::NorthEdge};
}

Position Dungeon::positionOf(int index) const
{
    return {index % width(), index / width() % height(), index / cellsPerFloor()};
}

Position Dungeon::modulo(Position position) const
{
    const auto within = [](int value, int side) { return (value % side + side) % side; };
    return {within(position.x, width()), within(position.y, height()), position.floor,
            position.facing};
}

Face Dungeon::face(Position position) const
{
    if (const WallView view = crossingOf(edge(position), position.facing).view;
        view != WallView::Nothing) {
        const Colour ground = cell(position).colour();
        return {view, ground == Colour::Black ? Colour::White : ground};
    }
    const Cell ahead = cell(position.ahead());
    return {crossingOf(ahead.kind(), position.facing).view, ahead.colour()};
}

bool Dungeon::opensOutward(Position position) const
{
    return !isSolid(kind(position)) && !contains(wrapped(position.ahead()))
        && crossingOf(edge(position), position.facing).rule != PassRule::Stop;
}

Position Dungeon::start() const
{
    if (start_)
        return *start_;
    std::optional<QPoint> point =
        firstCell(floor(0), [](Kind kind) { return kind == Kind::LadderUp; });
    if (!point)
        point = firstCell(floor(0), isLadder);
    if (!point)
        point = firstCell(floor(0), isOpen);
    return facingAWayOn(*this, Position::at(point.value_or(QPoint()), 0));
}

void Dungeon::movePlaces(const std::function<std::optional<Position>(Position)>& whereTo)
{
    if (start_)
        start_ = whereTo(*start_);
    Dungeon(*this).forEachEvent([&](Position place, Event event) {
        if (!event.target)
            return;
        std::optional<Position> target = whereTo(*event.target);
        if (target)
            target = target->turnedTo(Direction::North);
        if (std::exchange(event.target, target) != target)
            setEvent(place, event);
    });
    forEachStoryEvent([&](Spot spot, StoryEvent event) {
        event.movePlaces(whereTo);
        setStoryEvent(spot, event);
    });
}

Position facingAWayOn(const Dungeon& dungeon, Position position)
{
    for (const Direction direction : allDirections) {
        if (dungeon.passRule(position.turnedTo(direction)) != PassRule::Stop)
            return position.turnedTo(direction);
    }
    return position.turnedTo(Direction::North);
}

void forEachEdge(const Dungeon& dungeon, bool (*test)(Kind),
                 const std::function<void(Position)>& visit)
{

    for (int index = 0; index < dungeon.floorCount() && dungeon.options().thinWalls; ++index) {
        forEachPoint(dungeon.rect(), [&, &floor = dungeon.floor(index)](QPoint point) {
            for (const Direction side : {Direction::North, Direction::West}) {
                if (test(floor.edge(point, side)))
                    visit(Position::at(point, index, side));
            }
        });
    }
}

QList<Position> cellsOn(const Dungeon& dungeon, int floor, const std::function<bool(Kind)>& test)
{
    QList<Position> cells;
    forEachCellOn(
        dungeon, floor, [&](Cell cell) { return test(cell.kind()); },
        [&](Position cell) { cells << cell; });
    return cells;
}

QString printable(QString text)
{
    for (QChar& character : text) {
        if (!character.isPrint() && !character.isSurrogate() && character != '\n')
            character = ' ';
    }
    return text;
}

QString floorTitle(const Dungeon& dungeon, int floor)
{
    return printable(floorLabel(floor) + ' ' + dungeon.floor(floor).name()).simplified();
}

QString dimensionsLabel(const Dungeon& dungeon)
{
    return QString("%1x%2x%3").arg(dungeon.width()).arg(dungeon.height()).arg(dungeon.floorCount());
}

} // namespace meikyu
