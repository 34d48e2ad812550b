#include "core/edit/Clip.h"

#include "core/base/Entries.h"
#include "core/base/Error.h"
#include "core/edit/OneWay.h"
#include "core/edit/SharedWalls.h"

#include <algorithm>
#include <vector>

namespace meikyu {
namespace {

void eraseEvents(Floor& floor, const Area& area)
{
    for (const int index : floor.events().keys()) {
        if (area.contains(floor.pointOf(index)))
            floor.setEvent(floor.pointOf(index), {});
    }
}

/// The start and the length of the shortest run, going round the end if need be, that takes in
/// every line that is used.
std::pair<int, int> shortestRun(const std::vector<bool>& used)
{
    const int size = int(used.size());
    int start = 0;
    int longestGap = 0;
    // The run is all but the longest gap. Going round twice finds a gap that spans the end.
    for (int line = 0, gap = 0; line < 2 * size; ++line) {
        gap = used[line % size] ? 0 : gap + 1;
        if (gap > longestGap) {
            longestGap = gap;
            start = (line + 1) % size;
        }
    }
    return {start, size - longestGap};
}

/// The area's bounds, which reach past the floor's edge if it lies across the seam.
QRect extentOf(const Dungeon& dungeon, const Area& area)
{
    QRect extent = area.bounds();
    if (!dungeon.options().wraps || area.isEmpty())
        return extent;
    std::vector<bool> columns(dungeon.width());
    std::vector<bool> rows(dungeon.height());
    area.forEach([&](QPoint point) { columns[point.x()] = rows[point.y()] = true; });
    const auto [left, width] = shortestRun(columns);
    const auto [top, height] = shortestRun(rows);
    return {left, top, width, height};
}

/// Where a cell of the floor is in a clip that was taken from `origin`.
QPoint pointInClip(QPoint cell, QPoint origin, const Dungeon& dungeon)
{
    return dungeon.wrapped(Position::at(cell - origin, 0)).point();
}

void pasteWalls(Dungeon& dungeon, int floor, const Clip& clip, QPoint corner, const Area& covered)
{
    Floor& target = dungeon.editFloor(floor);
    for (const Clip::Piece& piece : clip.pieces) {
        const std::optional<QPoint> point = landingOf(piece.point, corner, dungeon);
        if (!point)
            continue;
        // Most cells lie well inside both the clip and the floor.
        if (target.rect().contains(*point, true) && covered.surrounds(*point)) {
            target.setSides(*point, piece.sides);
            continue;
        }
        for (const Direction side : allDirections) {
            const Kind kind = piece.sides[int(side)];
            const Position beyond = Position::at(*point, floor).moved(side);
            const bool isBorder = !dungeon.contains(beyond);
            const bool isInner =
                covered.contains((isBorder ? dungeon.modulo(beyond) : beyond).point());
            // Without wrap, a cell moved to the border must not open it, here or on the far side.
            const bool isOuterWall =
                isBorder && !dungeon.options().wraps && (!isInner || !corner.isNull());
            if (isOuterWall ? isSolid(kind) : isInner || !isOpen(kind))
                target.setEdge(*point, side, kind);
        }
    }
}

/// Puts down the clip's events and scripts. If it was cut, the start and the warps that led into it
/// follow, unless they have been changed since.
void pasteEvents(Dungeon& dungeon, int floor, const Clip& clip, QPoint corner)
{
    const auto placeOf = [&](QPoint point) {
        return landingOf(point, corner, dungeon).transform([floor](QPoint landing) {
            return Position::at(landing, floor);
        });
    };
    for (const auto& [point, warp, oldTarget] : clip.arrivals) {
        Event event = dungeon.contains(warp) ? dungeon.event(warp) : Event();
        if (event.target == oldTarget && placeOf(point)) {
            event.target = placeOf(point);
            dungeon.setEvent(warp, event);
        }
    }
    for (const Clip::CarriedEvent& carried : clip.events) {
        Event event = carried.event;
        if (carried.target)
            event.target = placeOf(*carried.target);
        if (event.target && !dungeon.contains(*event.target))
            event.target.reset();
        if (const std::optional<Position> place = placeOf(carried.point))
            dungeon.setEvent(*place, event);
    }
    if (clip.start && dungeon.chosenStart() == clip.start->old && placeOf(clip.start->point))
        dungeon.setStart(placeOf(clip.start->point)->turnedTo(clip.start->facing));
    clip.story.paste(dungeon, placeOf);
}

} // namespace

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
    const QRect extent = extentOf(dungeon, area);
    Clip clip{.origin = extent.topLeft(), .size = extent.size(), .hasEdges = source.hasEdges()};
    const auto inClip = [&](QPoint cell) { return pointInClip(cell, clip.origin, dungeon); };
    clip.pieces.reserve(clip.size.width() * clip.size.height());
    area.forEach([&](QPoint point) {
        Clip::Piece& piece = clip.pieces.emplace_back(Clip::Piece{
            inClip(point), source.at(point), wayThrough(dungeon, Position::at(point, floor))});
        using enum Direction;
        piece.sides = {source.edge(point, North), source.edge(point, East),
                       source.edge(point, South), source.edge(point, West)};
    });
    for (const auto [index, event] : entriesOf(source.events())) {
        const bool carriesTarget =
            event.target && event.target->floor == floor && area.contains(event.target->point());
        if (area.contains(source.pointOf(index)))
            clip.events << Clip::CarriedEvent{
                inClip(source.pointOf(index)), event,
                carriesTarget ? std::optional(inClip(event.target->point())) : std::nullopt};
    }
    clip.story = ClipStory::of(dungeon, floor, area, inClip);
    return clip;
}

Clip cut(Dungeon& dungeon, int floor, const Area& area)
{
    Clip clip = copyOf(dungeon, floor, area);
    clearOwnWalls(dungeon, floor, area);
    Floor& source = dungeon.editFloor(floor);
    area.forEach([&](QPoint point) { source.set(point, Cell()); });
    eraseEvents(source, area);
    eraseStoryEvents(dungeon, floor, area, true);
    clip.story.wasCut = true;

    const auto isInArea = [&](const std::optional<Position>& place) {
        return place && place->floor == floor && area.contains(place->point());
    };
    if (const std::optional<Position>& start = dungeon.chosenStart(); isInArea(start))
        clip.start = {pointInClip(start->point(), clip.origin, dungeon), start->facing, *start};
    dungeon.forEachEvent([&](Position place, const Event& event) {
        if (isInArea(event.target))
            clip.arrivals << Clip::Arrival{pointInClip(event.target->point(), clip.origin, dungeon),
                                           place, *event.target};
    });
    return clip;
}

Clip transformed(const Clip& clip, Transform transform)
{
    Clip result = clip;
    if (isRotation(transform))
        result.size.transpose();
    result.story = clip.story.transformed(clip.size, transform);
    // By the side that a thin wall was on: its side and its kind afterwards. These are worked out
    // once, since a clip can be a whole large floor.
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
            if (!piece.way)
                throw Error(Tr::tr(
                    "A one-way cell here is not in a corridor, so it is not clear which way it should point afterwards. Give each diagonal arrow walls on two opposite sides."));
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
    if (std::optional<Clip::Start>& start = result.start)
        start = {transformed(start->point, clip.size, transform),
                 transformed(start->facing, transform), start->old};
    for (Clip::Arrival& arrival : result.arrivals)
        arrival.point = transformed(arrival.point, clip.size, transform);
    for (Clip::CarriedEvent& carried : result.events) {
        carried.point = transformed(carried.point, clip.size, transform);
        if (carried.target)
            carried.target = transformed(*carried.target, clip.size, transform);
    }
    return result;
}

std::optional<QPoint> landingOf(QPoint point, QPoint corner, const Dungeon& dungeon)
{
    const Position place = dungeon.wrapped(Position::at(corner + point, 0));
    // Even where it wraps, a clip that is larger than the floor must not land on itself.
    const bool fits = !dungeon.options().wraps || dungeon.floor(0).contains(point);
    return fits && dungeon.contains(place) ? std::optional(place.point()) : std::nullopt;
}

Area paste(Dungeon& dungeon, int floor, const Clip& clip, QPoint corner)
{
    Floor& target = dungeon.editFloor(floor);
    Area covered;
    for (const Clip::Piece& piece : clip.pieces) {
        if (const std::optional<QPoint> point = landingOf(piece.point, corner, dungeon)) {
            covered.add(*point);
            target.set(*point, piece.cell);
        }
    }
    if (clip.hasEdges && target.hasEdges())
        pasteWalls(dungeon, floor, clip, corner, covered);
    eraseEvents(target, covered);
    eraseStoryEvents(dungeon, floor, covered, false);
    pasteEvents(dungeon, floor, clip, corner);
    return covered;
}

} // namespace meikyu
