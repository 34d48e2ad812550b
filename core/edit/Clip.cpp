#include "core/edit/Clip.h"

#include "core/base/Error.h"
#include "core/edit/Edges.h"

#include <algorithm>

namespace meikyu {
namespace {

bool isRotation(Transform transform)
{
    return transform == Transform::RotateRight || transform == Transform::RotateLeft;
}

/// What is ahead: 2 for solid wall, 1 for the other kinds of wall, and 0 for the rest.
int solidity(const Dungeon& dungeon, Position position)
{
    const auto of = [](Kind kind) {
        return isSolid(kind) ? 2 : int(!isOpen(kind) && !isDoor(kind));
    };
    return std::max(of(dungeon.edge(position)), of(dungeon.kind(position.ahead())));
}

std::optional<Direction> wayThrough(const Dungeon& dungeon, Position cell)
{
    const Kind kind = dungeon.kind(cell);
    if (!isOneWay(kind))
        return std::nullopt;
    const auto flanking = [&](Direction axis) {
        return std::min(solidity(dungeon, cell.turnedTo(axis).turnedLeft()),
                        solidity(dungeon, cell.turnedTo(axis).turnedRight()));
    };
    const int eastward = flanking(Direction::East);
    const int southward = flanking(Direction::South);
    if (eastward == southward)
        return std::nullopt;
    const Direction axis = eastward > southward ? Direction::East : Direction::South;
    return crossingOf(kind, axis).rule == PassRule::Stop ? opposite(axis) : axis;
}

/// The kind that meets the heading `after` as `kind` met the heading `before`.
Kind kindAfterTurn(Kind kind, Direction before, Direction after)
{
    return crossingOf(kind, before) == crossingOf(kind, after) ? kind : reversed(kind);
}

void eraseEvents(Floor& floor, const Area& area)
{
    for (const int index : floor.events().keys()) {
        if (area.contains(floor.pointOf(index)))
            floor.setEvent(floor.pointOf(index), {});
    }
}

QPoint keptInside(QPoint corner, QSize size, QSize floorSize)
{
    return {std::clamp(corner.x(), 0, floorSize.width() - size.width()),
            std::clamp(corner.y(), 0, floorSize.height() - size.height())};
}

/// Replaces `area` with `clip` at `corner`; `carry` says where each place in the area has gone.
Area relocate(Dungeon& dungeon, int floor, const Area& area, const Clip& clip, QPoint corner,
              const std::function<Position(Position)>& carry)
{
    erase(dungeon.editFloor(floor), area);

    dungeon.movePlaces([&](Position place) {
        return place.floor == floor && area.contains(place.point()) ? carry(place) : place;
    });
    return paste(dungeon, floor, clip, corner);
}

} // namespace

QPoint transformed(QPoint point, QSize size, Transform transform)
{
    const QPoint mirrored(size.width() - 1 - point.x(), size.height() - 1 - point.y());
    switch (transform) {
    case Transform::FlipHorizontal: return {mirrored.x(), point.y()};
    case Transform::FlipVertical: return {point.x(), mirrored.y()};
    case Transform::RotateRight: return {mirrored.y(), point.x()};
    case Transform::RotateLeft: break;
    }
    return {point.y(), mirrored.x()};
}

Direction transformed(Direction direction, Transform transform)
{
    if (isRotation(transform))
        return clockwise(direction, transform == Transform::RotateRight ? 1 : 3);
    return isEastOrWest(direction) == (transform == Transform::FlipHorizontal) ? opposite(direction)
                                                                               : direction;
}

Floor Clip::toFloor() const
{
    Floor floor(size);
    for (const Piece& piece : pieces)
        floor.set(piece.point, piece.cell);
    return floor;
}

bool Clip::holdsThinWalls() const
{
    return std::ranges::any_of(
        pieces, [](const Piece& piece) { return !std::ranges::all_of(piece.sides, isOpen); });
}

Clip copyOf(const Dungeon& dungeon, int floor, const Area& area)
{
    const Floor& source = dungeon.floor(floor);
    Clip clip{.origin = area.bounds().topLeft(),
              .size = area.bounds().size(),
              .hasEdges = source.hasEdges()};
    clip.pieces.reserve(clip.size.width() * clip.size.height());
    area.forEach([&](QPoint point) {
        Clip::Piece& piece =
            clip.pieces.emplace_back(Clip::Piece{point - clip.origin, source.at(point),
                                                 wayThrough(dungeon, Position::at(point, floor))});
        using enum Direction;
        piece.sides = {source.edge(point, North), source.edge(point, East),
                       source.edge(point, South), source.edge(point, West)};
    });
    for (const auto [index, event] : source.events().asKeyValueRange()) {
        const bool carriesTarget =
            event.target && event.target->floor == floor && area.contains(event.target->point());
        if (area.contains(source.pointOf(index)))
            clip.events << Clip::CarriedEvent{
                source.pointOf(index) - clip.origin, event,
                carriesTarget ? std::optional(event.target->point() - clip.origin) : std::nullopt};
    }
    return clip;
}

Clip cut(Dungeon& dungeon, int floor, const Area& area)
{
    Clip clip = copyOf(dungeon, floor, area);
    erase(dungeon.editFloor(floor), area);
    dungeon.forEachEvent([&](Position place, const Event& event) {
        if (event.target && event.target->floor == floor && area.contains(event.target->point()))
            clip.arrivals << Clip::Arrival{event.target->point() - clip.origin, place,
                                           *event.target};
    });
    return clip;
}

Clip transformed(const Clip& clip, Transform transform)
{
    Clip result = clip;
    if (isRotation(transform))
        result.size.transpose();
    std::array<int, 4> newSides{};
    std::array<std::array<Kind, kindCount>, 4> newKinds{};
    for (const Direction side : allDirections) {
        newSides[int(side)] = int(transformed(side, transform));
        for (const KindInfo& info : kindTable)
            newKinds[int(side)][int(info.kind)] =
                kindAfterTurn(info.kind, side, transformed(side, transform));
    }

    for (Clip::Piece& piece : result.pieces) {
        if (isOneWay(piece.cell.kind())) {
            if (!piece.way) {
                const QPoint place = clip.origin + piece.point;
                throw Error(
                    Tr::tr(
                        "The one-way cell at (%1,%2) is not in a corridor, so it is not clear which way it should point afterwards. Give it walls on two opposite sides.")
                        .arg(place.x())
                        .arg(place.y()));
            }
            const Direction way = transformed(*piece.way, transform);
            piece.cell = piece.cell.with(kindAfterTurn(piece.cell.kind(), *piece.way, way));
            piece.way = way;
        }
        piece.point = transformed(piece.point, clip.size, transform);
        if (!clip.hasEdges)
            continue;
        const std::array<Kind, 4> sides = piece.sides;
        for (int side = 0; side < 4; ++side)
            piece.sides[newSides[side]] = newKinds[side][int(sides[side])];
    }
    for (Clip::Arrival& arrival : result.arrivals)
        arrival.point = transformed(arrival.point, clip.size, transform);
    for (Clip::CarriedEvent& carried : result.events) {
        carried.point = transformed(carried.point, clip.size, transform);
        if (carried.target)
            carried.target = transformed(*carried.target, clip.size, transform);
    }
    return result;
}

void erase(Floor& floor, const Area& area)
{
    area.forEach([&](QPoint point) { floor.set(point, Cell()); });
    paintSides(floor, area, Kind::Passage);
    eraseEvents(floor, area);
}

Area paste(Dungeon& dungeon, int floor, const Clip& clip, QPoint corner)
{
    Floor& target = dungeon.editFloor(floor);
    Area covered;
    for (const Clip::Piece& piece : clip.pieces) {
        const QPoint point = corner + piece.point;
        if (!target.contains(point))
            continue;
        covered.add(point);
        target.set(point, piece.cell);
        if (clip.hasEdges && target.hasEdges())
            target.setSides(point, piece.sides);
    }
    eraseEvents(target, covered);
    for (const auto& [point, warp, oldTarget] : clip.arrivals) {
        Event event = dungeon.contains(warp) ? dungeon.event(warp) : Event();
        if (event.target == oldTarget && covered.contains(corner + point)) {
            event.target = Position::at(corner + point, floor);
            dungeon.setEvent(warp, event);
        }
    }
    for (const Clip::CarriedEvent& carried : clip.events) {
        Event event = carried.event;
        if (carried.target)
            event.target = Position::at(corner + *carried.target, floor);
        if (event.target && !dungeon.contains(*event.target))
            event.target.reset();
        if (covered.contains(corner + carried.point))
            dungeon.setEvent(Position::at(corner + carried.point, floor), event);
    }
    return covered;
}

Area moveArea(Dungeon& dungeon, int floor, const Area& area, QPoint offset)
{
    const Clip clip = copyOf(dungeon, floor, area);
    const QPoint corner = keptInside(clip.origin + offset, clip.size, dungeon.size());
    return relocate(dungeon, floor, area, clip, corner, [&](Position place) {
        return Position::at(place.point() + corner - clip.origin, floor, place.facing);
    });
}

Area transformArea(Dungeon& dungeon, int floor, const Area& area, Transform transform)
{
    const Clip before = copyOf(dungeon, floor, area);
    const Clip after = transformed(before, transform);
    if (after.size.boundedTo(dungeon.size()) != after.size)
        throw Error(Tr::tr("Turned, this would be %1x%2, which does not fit on the floor.")
                        .arg(after.size.width())
                        .arg(after.size.height()));
    const QSize shrink = before.size - after.size;
    const QPoint corner =
        keptInside(before.origin + QPoint(shrink.width() / 2, shrink.height() / 2), after.size,
                   dungeon.size());
    return relocate(dungeon, floor, area, after, corner, [&](Position place) {
        return Position::at(
            corner + transformed(place.point() - before.origin, before.size, transform), floor,
            transformed(place.facing, transform));
    });
}

} // namespace meikyu
