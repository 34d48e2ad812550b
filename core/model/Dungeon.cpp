#include "core/model/Dungeon.h"

#include "core/model/Limits.h"

#include <algorithm>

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

Dungeon::Dungeon(QSize size, int floorCount)
{
    checkLimits(size.width(), size.height(), floorCount);
    setFloors(QList<Floor>(floorCount, Floor::walled(size)));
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
}

Position Dungeon::positionOf(int index) const
{
    return {index % width(), index / width() % height(), index / cellsPerFloor()};
}

Face Dungeon::face(Position position) const
{
    const Cell ahead = cell(position.ahead());
    return {crossingOf(ahead.kind(), position.facing).view, ahead.colour()};
}

bool Dungeon::opensOutward(Position position) const
{
    return kind(position) != Kind::Wall && !contains(position.ahead());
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
}

Position facingAWayOn(const Dungeon& dungeon, Position position)
{
    for (const Direction direction : allDirections) {
        if (dungeon.passRule(position.turnedTo(direction)) != PassRule::Stop)
            return position.turnedTo(direction);
    }
    return position.turnedTo(Direction::North);
}

QList<Position> cellsOn(const Dungeon& dungeon, int floor, const std::function<bool(Kind)>& test)
{
    QList<Position> cells;
    forEachCellOn(
        dungeon, floor, [&](Cell cell) { return test(cell.kind()); },
        [&](Position cell) { cells << cell; });
    return cells;
}

QString floorTitle(const Dungeon& dungeon, int floor)
{
    QString title = floorLabel(floor) + ' ' + dungeon.floor(floor).name();
    for (QChar& character : title) {
        if (!character.isPrint() && !character.isSurrogate())
            character = ' ';
    }
    return title.simplified();
}

QString dimensionsLabel(const Dungeon& dungeon)
{
    return QString("%1x%2x%3").arg(dungeon.width()).arg(dungeon.height()).arg(dungeon.floorCount());
}

} // namespace meikyu
