#include "core/edit/Area.h"

namespace meikyu {

Area::Area(QRect rect)
{
    forEachPoint(rect, [this](QPoint point) { add(point); });
}

void Area::add(QPoint point)
{
    if (isEmpty())
        bits_.resize(maxSide * maxSide);
    if (!bounds_.contains(point))
        bounds_ |= QRect(point, point);
    bits_.setBit(bitOf(point));
}

Area Area::united(const Area& other) const
{
    Area both = *this;
    both.bounds_ |= other.bounds_;
    both.bits_ |= other.bits_;
    return both;
}

Area sameCells(const Floor& floor, QPoint point)
{
    return Area::where(floor.rect(),
                       [&](QPoint each) { return floor.at(each) == floor.at(point); });
}

Area floodedFrom(const Floor& floor, QPoint point)
{
    Area area;
    area.add(point);
    for (QList<QPoint> pending{point}; !pending.isEmpty();) {
        const Position from = Position::at(pending.takeLast(), 0);
        for (const Direction direction : allDirections) {
            const QPoint next = from.moved(direction).point();
            if (floor.contains(next) && !area.contains(next) && floor.at(next) == floor.at(point)
                && isOpen(floor.edge(from.point(), direction))) {
                area.add(next);
                pending << next;
            }
        }
    }
    return area;
}

} // namespace meikyu
