#include "core/edit/Paint.h"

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
    area.forEach([&](QPoint point) { paint(floor, point, brush); });
}

void paintRectangle(Floor& floor, QRect rect, const Brush& brush)
{
    forEachPoint(rect & floor.rect(), [&](QPoint point) { paint(floor, point, brush); });
}

void paintOutline(Floor& floor, QRect rect, const Brush& brush)
{
    paintLine(floor, rect.topLeft(), rect.topRight(), brush);
    paintLine(floor, rect.bottomLeft(), rect.bottomRight(), brush);
    paintLine(floor, rect.topLeft(), rect.bottomLeft(), brush);
    paintLine(floor, rect.topRight(), rect.bottomRight(), brush);
}

void paintRoom(Floor& floor, QRect rect, Cell wall, Cell inside)
{
    paintRectangle(floor, rect, Brush::of(inside));
    paintOutline(floor, rect, Brush::of(wall));
}

int replace(Floor& floor, const Area& area, const Brush& wanted, const Brush& with)
{
    int count = 0;
    area.forEach([&](QPoint point) {
        if (wanted.matches(floor.at(point)) && !with.matches(floor.at(point))) {
            paint(floor, point, with);
            ++count;
        }
    });
    return count;
}

void paintAhead(Dungeon& dungeon, Position position, const Brush& brush)
{
    paint(dungeon.editFloor(position.floor), position.ahead().point(), brush);
}

void digAhead(Dungeon& dungeon, Position position, Cell ground)
{
    if (dungeon.passRule(position) == PassRule::Stop && dungeon.contains(position.ahead(2)))
        dungeon.setCell(position.ahead(), ground);
}

} // namespace meikyu
