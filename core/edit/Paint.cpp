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

} // namespace meikyu
