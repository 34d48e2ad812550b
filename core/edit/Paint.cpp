#include "core/edit/Paint.h"

#include "core/edit/Edges.h"
#include "core/edit/OneWay.h"

#include <cstdlib>

namespace meikyu {

namespace {

/// True for a monster zone, a ladder, a chest or a warp.
bool goesOnFloors(const Brush& brush)
{
    return brush.kind && isOpen(*brush.kind) && brush.kind != Kind::Passage;
}

/// True for a door, a false wall or a one-way wall.
bool isWayThrough(Kind kind)
{
    return !isOpen(kind) && !isSolid(kind);
}

} // namespace

QList<QPoint> lineBetween(QPoint from, QPoint to)
{
    const QPoint span = to - from;
    const qint64 across = std::abs(span.x());
    const qint64 along = std::abs(span.y());
    QList<QPoint> line{from};
    for (qint64 x = 0, y = 0; x < across || y < along;) {
        // Cross whichever grid line the straight line meets first.
        if ((2 * x + 1) * along < (2 * y + 1) * across)
            ++x;
        else
            ++y;
        line << from + QPoint(int(span.x() < 0 ? -x : x), int(span.y() < 0 ? -y : y));
    }
    return line;
}

void paint(Floor& floor, QPoint point, const Brush& brush)
{
    if (!floor.contains(point))
        return;
    floor.set(point, brush.appliedTo(floor.at(point)));
    if (brush.clearsEvents) {
        floor.setEvent(point, {});
        floor.setStoryEvent(point, Site::Cell, {});
    }
}

void paintLine(Floor& floor, QPoint from, QPoint to, const Brush& brush)
{
    for (const QPoint point : lineBetween(from, to))
        paint(floor, point, brush);
}

void paintArea(Floor& floor, const Area& area, const Brush& brush)
{
    if (brush.paintsEdgesOf(floor))
        paintBorder(floor, area, *brush.kind);
    else
        area.forEach([&](QPoint point) { paint(floor, point, brush); });
}

void paintRectangle(Floor& floor, QRect rect, const Brush& brush)
{
    if (brush.paintsEdgesOf(floor))
        paintSides(floor, Area(rect & floor.rect()), *brush.kind);
    else
        forEachPoint(rect & floor.rect(), [&](QPoint point) { paint(floor, point, brush); });
}

void paintOutline(Floor& floor, QRect rect, const Brush& brush)
{
    if (brush.paintsEdgesOf(floor)) {
        paintArea(floor, Area(rect & floor.rect()), brush);
        return;
    }
    paintLine(floor, rect.topLeft(), rect.topRight(), brush);
    paintLine(floor, rect.bottomLeft(), rect.bottomRight(), brush);
    paintLine(floor, rect.topLeft(), rect.bottomLeft(), brush);
    paintLine(floor, rect.topRight(), rect.bottomRight(), brush);
}

void paintRoom(Floor& floor, QRect rect, const Brush& wall, Cell inside)
{
    const Floor before = floor;
    rect &= floor.rect();
    const bool isThin = wall.paintsEdgesOf(floor);
    const QRect interior = isThin ? rect : rect.adjusted(1, 1, -1, -1);
    forEachPoint(rect, [&](QPoint point) {
        const Kind old = before.at(point).kind();
        if (!interior.isEmpty() && interior.contains(point))
            floor.set(point, isOpen(old) && !isPlainFloor(old) ? inside.with(old) : inside);
        else if (!isWayThrough(old))
            paint(floor, point, wall);
        if (!floor.hasEdges())
            return;
        for (const Direction side : allDirections) {
            if (rect.contains(Position::at(point, 0).moved(side).point()))
                floor.setEdge(point, side, Kind::Passage);
            else if (isThin && !isWayThrough(before.edge(point, side)))
                floor.setEdge(point, side, *wall.kind);
        }
    });
}

int replace(Floor& floor, const Area& area, const Brush& wanted, const Brush& with)
{
    int count = 0;
    // An edge has no colour, and can become only another kind of wall, or none.
    const bool replacesEdges = floor.hasEdges() && wanted.kind && !isOpen(*wanted.kind)
                            && !wanted.colour && with.kind && with.kind != wanted.kind
                            && (!isOpen(*with.kind) || with.kind == Kind::Passage);
    area.forEach([&](QPoint point) {
        for (const Direction side : allDirections) {
            if (replacesEdges && floor.edge(point, side) == wanted.kind) {
                floor.setEdge(point, side, *with.kind);
                ++count;
            }
        }
        if (wanted.matches(floor.at(point)) && !with.matches(floor.at(point))) {
            paint(floor, point, with);
            ++count;
        }
    });
    return count;
}

void pairNewLadders(Dungeon& dungeon, int floor, const Floor& before)
{
    const Dungeon painted = dungeon;
    forEachCellOn(
        painted, floor, [](Cell cell) { return isLadder(cell.kind()); },
        [&](Position place) {
            const Kind ladder = painted.kind(place);
            const Position end = Position::at(place.point(), floor + infoOf(ladder).climb);
            if (before.at(place.point()).kind() != ladder && isPlainFloor(painted.kind(end)))
                dungeon.setCell(end, painted.cell(end).with(partnerOf(ladder)));
        });
}

bool paintFace(Dungeon& dungeon, Position position, const Brush& brush)
{
    if (goesOnFloors(brush))
        return false;
    Floor& floor = dungeon.editFloor(position.floor);
    const bool atThinWall = !isOpen(dungeon.edge(position));
    if (dungeon.contains(position) && (brush.paintsEdgesOf(floor) || (atThinWall && brush.kind)))
        floor.setEdge(position.point(), position.facing, pointing(*brush.kind, position.facing));
    else // A thin wall has the colour of the cell that it is seen from.
        paint(floor, dungeon.wrapped(atThinWall ? position : position.ahead()).point(), brush);
    return true;
}

bool paintGround(Dungeon& dungeon, Position cell, const Brush& brush)
{
    const Floor before = dungeon.floor(cell.floor);
    if (brush.paintsEdgesOf(before) || (goesOnFloors(brush) && !isOpen(dungeon.kind(cell))))
        return false;
    paint(dungeon.editFloor(cell.floor), dungeon.wrapped(cell).point(), brush);
    pairNewLadders(dungeon, cell.floor, before);
    return true;
}

bool paintAhead(Dungeon& dungeon, Position position, const Brush& brush)
{
    return goesOnFloors(brush) ? paintGround(dungeon, position.ahead(), brush)
                               : paintFace(dungeon, position, brush);
}

void digAhead(Dungeon& dungeon, Position position, Cell ground)
{
    const auto isInside = [&](Position cell) { return dungeon.contains(dungeon.wrapped(cell)); };
    const auto isStopped = [&] { return dungeon.passRule(position) == PassRule::Stop; };
    if (isStopped() && isInside(position.ahead()))
        dungeon.editFloor(position.floor).setEdge(position.point(), position.facing, Kind::Passage);
    // Without thin walls the outer wall is a ring of blocks, so there must be a cell beyond.
    if (isStopped() && isInside(position.ahead(dungeon.options().thinWalls ? 1 : 2)))
        dungeon.setCell(dungeon.wrapped(position.ahead()), ground);
}

} // namespace meikyu
