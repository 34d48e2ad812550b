#include "core/edit/Paint.h"

#include "core/edit/Edges.h"

#include <cstdlib>

namespace meikyu {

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
    if (floor.contains(point))
        floor.set(point, brush.appliedTo(floor.at(point)));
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
    paintRectangle(floor, rect, Brush::of(inside));
    if (floor.hasEdges())
        paintSides(floor, Area(rect & floor.rect()), Kind::Passage);
    paintOutline(floor, rect, wall);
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

void paintAhead(Dungeon& dungeon, Position position, const Brush& brush)
{
    Floor& floor = dungeon.editFloor(position.floor);
    const bool atThinWall = !isOpen(dungeon.edge(position));
    if (dungeon.contains(position) && (brush.paintsEdgesOf(floor) || (atThinWall && brush.kind)))
        floor.setEdge(position.point(), position.facing,
                      isOpen(*brush.kind) ? Kind::Passage : *brush.kind);
    else // A thin wall has the colour of the cell that it is seen from.
        paint(floor, dungeon.wrapped(atThinWall ? position : position.ahead()).point(), brush);
}

void digAhead(Dungeon& dungeon, Position position, Cell ground)
{
    const auto isInside = [&](Position cell) { return dungeon.contains(dungeon.wrapped(cell)); };
    const auto isStopped = [&] { return dungeon.passRule(position) == PassRule::Stop; };
    if (isStopped() && isInside(position.ahead()))
        dungeon.editFloor(position.floor).setEdge(position.point(), position.facing, Kind::Passage);
    if (isStopped() && isInside(position.ahead(dungeon.options().thinWalls ? 1 : 2)))
        dungeon.setCell(dungeon.wrapped(position.ahead()), ground);
}

} // namespace meikyu
