#include "core/edit/Clip.h"

#include "core/model/Error.h"

#include <algorithm>

namespace meikyu {
namespace {

bool isRotation(Transform transform)
{
    return transform == Transform::RotateRight || transform == Transform::RotateLeft;
}

/// 2 for solid wall and the outside, 1 for the other kinds of wall, and 0 for the rest.
int solidity(const Floor& floor, Position position)
{
    const Kind kind =
        floor.contains(position.point()) ? floor.at(position.point()).kind() : Kind::Wall;
    return kind == Kind::Wall ? 2 : int(!isOpen(kind) && !isDoor(kind));
}

std::optional<Direction> wayThrough(const Floor& floor, QPoint point)
{
    const Kind kind = floor.at(point).kind();
    if (!isOneWay(kind))
        return std::nullopt;
    const auto flanking = [&](Direction axis) {
        const Position position = Position::at(point, 0, axis);
        return std::min(solidity(floor, position.left()), solidity(floor, position.right()));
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
    Area covered = paste(dungeon.editFloor(floor), clip, corner);
    dungeon.movePlaces([&](Position place) {
        return place.floor == floor && area.contains(place.point()) ? carry(place) : place;
    });
    return covered;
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
    const bool horizontal = direction == Direction::East || direction == Direction::West;
    return horizontal == (transform == Transform::FlipHorizontal) ? opposite(direction) : direction;
}

Floor Clip::toFloor() const
{
    Floor floor(size);
    paste(floor, *this, {});
    return floor;
}

Clip copyOf(const Floor& floor, const Area& area)
{
    Clip clip{.origin = area.bounds().topLeft(), .size = area.bounds().size()};
    area.forEach([&](QPoint point) {
        clip.pieces << Clip::Piece{point - clip.origin, floor.at(point), wayThrough(floor, point)};
    });
    return clip;
}

Clip transformed(const Clip& clip, Transform transform)
{
    Clip result = clip;
    if (isRotation(transform))
        result.size.transpose();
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
    }
    return result;
}

void erase(Floor& floor, const Area& area)
{
    area.forEach([&](QPoint point) { floor.set(point, Cell()); });
}

Area paste(Floor& floor, const Clip& clip, QPoint corner)
{
    Area covered;
    for (const Clip::Piece& piece : clip.pieces) {
        const QPoint point = corner + piece.point;
        if (!floor.contains(point))
            continue;
        floor.set(point, piece.cell);
        covered.add(point);
    }
    return covered;
}

Area moveArea(Dungeon& dungeon, int floor, const Area& area, QPoint offset)
{
    const Clip clip = copyOf(dungeon.floor(floor), area);
    const QPoint corner = keptInside(clip.origin + offset, clip.size, dungeon.size());
    return relocate(dungeon, floor, area, clip, corner, [&](Position place) {
        return Position::at(place.point() + corner - clip.origin, floor, place.facing);
    });
}

Area transformArea(Dungeon& dungeon, int floor, const Area& area, Transform transform)
{
    const Clip before = copyOf(dungeon.floor(floor), area);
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
