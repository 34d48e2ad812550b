#include "core/edit/EdgePath.h"

#include "core/edit/OneWay.h"
#include "core/edit/Paint.h"

namespace meikyu {
namespace {

// All in cells.
/// A shorter drag is a click.
constexpr double leastDrag = 0.6;
/// A drag takes in an edge that it is running along once it covers this much of it,
constexpr double enoughAhead = 0.25;
/// and turns into one once it is this far along.
constexpr double enoughToTurn = 0.7;

double reachOf(QPointF offset)
{
    return std::max(std::abs(offset.x()), std::abs(offset.y()));
}

/// One step in the main direction of `offset`.
QPoint stepAlong(QPointF offset)
{
    if (std::abs(offset.x()) >= std::abs(offset.y()))
        return {offset.x() < 0 ? -1 : 1, 0};
    return {0, offset.y() < 0 ? -1 : 1};
}

/// The corner at which a wall that runs in `step` to `spot` ends.
QPoint cornerReached(QPointF spot, QPoint step)
{
    return (spot + QPointF(step) * (0.5 - enoughAhead)).toPoint();
}

void follow(EdgePath& path, QPointF spot)
{
    while (reachOf(spot - path.last()) >= enoughToTurn) {
        const QPoint next = path.last() + stepAlong(spot - path.last());
        if (path.size() > 1 && next == path[path.size() - 2])
            path.removeLast();
        else
            path << next;
    }
}

Direction directionOf(QPoint step)
{
    return *std::ranges::find(allDirections, step,
                              [](Direction each) { return Position().moved(each).point(); });
}

} // namespace

EdgePath pathAlong(const QList<QPointF>& spots)
{
    const auto away = std::ranges::find_if(
        spots, [&](QPointF spot) { return reachOf(spot - spots.first()) >= leastDrag; });
    if (away == spots.end())
        return {};
    EdgePath path{cornerReached(spots.first(), -stepAlong(*away - spots.first()))};
    for (auto spot = away; spot != spots.end(); ++spot)
        follow(path, *spot);

    const QPointF rest = spots.last() - path.last();
    const QPoint onward = path.size() > 1 ? path.last() - path[path.size() - 2] : stepAlong(rest);
    if (QPointF::dotProduct(rest, onward) > enoughAhead)
        path << path.last() + onward;
    return path;
}

EdgePath pathBetween(QPointF from, QPointF to)
{
    if (reachOf(to - from) < leastDrag)
        return {};
    const QPoint step = stepAlong(to - from);
    return lineBetween(cornerReached(from, -step), cornerReached(to, step));
}

void paintPath(Floor& floor, const EdgePath& path, Kind kind, QPointF spot)
{
    if (path.size() < 2)
        return;
    const QPoint first = path[1] - path[0];
    const bool startsOnRight =
        QPointF::dotProduct(spot - path[0], QPointF(-first.y(), first.x())) > 0;
    const QSize size = floor.size();
    for (qsizetype index = 1; index < path.size(); ++index) {
        const Direction heading = directionOf(path[index] - path[index - 1]);
        const bool runsAcross = isEastOrWest(heading);
        QPoint cell = QRect::span(path[index - 1], path[index]).topLeft();
        // The south and east borders are the north and west ones.
        if (runsAcross && cell.y() == size.height())
            cell.setY(0);
        if (!runsAcross && cell.x() == size.width())
            cell.setX(0);
        if (floor.contains(cell))
            floor.setEdge(cell, runsAcross ? Direction::North : Direction::West,
                          pointing(kind, clockwise(heading, startsOnRight ? 3 : 1)));
    }
}

} // namespace meikyu
