#include "core/edit/Edges.h"

#include <algorithm>
#include <cmath>

namespace meikyu {

NearestEdge nearestEdge(const Floor& floor, QPointF spot)
{
    const QPoint cell(std::clamp(int(std::floor(spot.x())), 0, floor.size().width() - 1),
                      std::clamp(int(std::floor(spot.y())), 0, floor.size().height() - 1));
    const QPointF within = spot - cell;
    const std::array distances{within.y(), 1 - within.x(), 1 - within.y(), within.x()};
    const auto* const nearest = std::ranges::min_element(distances);
    return {cell, Direction(nearest - distances.begin()), std::abs(*nearest)};
}

std::optional<Kind> wallNear(const Floor& floor, QPointF spot)
{
    constexpr double reach = 0.22;
    const NearestEdge edge = nearestEdge(floor, spot);
    const Kind kind = floor.edge(edge.cell, edge.side);
    return edge.distance < reach && kind != Kind::Passage ? std::optional(kind) : std::nullopt;
}

void paintEdgeRun(Floor& floor, QPointF from, QPointF to, Kind kind)
{
    const QPointF drag = to - from;
    if (std::max(std::abs(drag.x()), std::abs(drag.y())) < 0.6) {
        if (const NearestEdge edge = nearestEdge(floor, from); edge.distance <= 0.5)
            floor.setEdge(edge.cell, edge.side, kind);
        return;
    }
    // Worked out for a run along x; one along y is its transpose.
    const bool alongY = std::abs(drag.y()) > std::abs(drag.x());
    const auto turned = [alongY](auto value) { return alongY ? value.transposed() : value; };
    const QSize size = turned(floor.size());
    const int line = qRound(turned(from).y());
    if (line < 0 || line > size.height())
        return;
    // An edge counts once the drag covers a quarter of it, so a start near a corner adds none.
    const auto [start, end] = std::minmax({turned(from).x(), turned(to).x()});
    for (int x = std::max(0, int(std::ceil(start - 0.75))); x <= end - 0.25 && x < size.width();
         ++x)
        floor.setEdge(turned(QPoint(x, line % size.height())),
                      alongY ? Direction::West : Direction::North, kind);
}

void paintBorder(Floor& floor, const Area& area, Kind kind)
{
    area.forEach([&](QPoint point) {
        for (const Direction side : allDirections) {
            if (!area.contains(Position::at(point, 0).moved(side).point()))
                floor.setEdge(point, side, kind);
        }
    });
}

void paintSides(Floor& floor, const Area& area, Kind kind)
{
    if (!floor.hasEdges())
        return;
    area.forEach([&](QPoint point) { floor.setSides(point, {kind, kind, kind, kind}); });
}

} // namespace meikyu
