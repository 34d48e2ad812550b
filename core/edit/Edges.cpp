#include "core/edit/Edges.h"

#include "core/edit/OneWay.h"

#include <algorithm>
#include <cmath>

namespace meikyu {

NearestEdge nearestEdge(const Floor& floor, QPointF spot)
{
    const QPoint cell(std::clamp(int(std::floor(spot.x())), 0, floor.size().width() - 1),
                      std::clamp(int(std::floor(spot.y())), 0, floor.size().height() - 1));
    const QPointF within = spot - cell;
    // In the order of Direction.
    const std::array distances{within.y(), 1 - within.x(), 1 - within.y(), within.x()};
    const auto nearest = std::ranges::min_element(distances) - distances.begin();
    return {cell, Direction(nearest), std::abs(distances[nearest])};
}

std::optional<Kind> wallNear(const Floor& floor, QPointF spot)
{
    const NearestEdge edge = nearestEdge(floor, spot);
    const Kind kind = floor.edge(edge.cell, edge.side);
    return edge.distance < edgeReach && kind != Kind::Passage ? std::optional(kind) : std::nullopt;
}

void paintNearestEdge(Floor& floor, QPointF spot, Kind kind)
{
    const NearestEdge edge = nearestEdge(floor, spot);
    const bool isOutside = !QRectF(floor.rect()).contains(spot);
    // Only a spot well outside the floor is farther away than this.
    if (edge.distance <= 0.5)
        floor.setEdge(edge.cell, edge.side,
                      pointing(kind, isOutside ? opposite(edge.side) : edge.side));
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
