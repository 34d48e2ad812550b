#pragma once

#include "core/edit/Area.h"

#include <QPointF>

// Painting thin walls. Points with fractions are in cells: 0.5, 0.5 is the middle of the first.

namespace meikyu {

/// A spot that is nearer than this to an edge, in cells, means the edge and not the cell.
inline constexpr double edgeReach = 0.22;

/// The side of the cell at `spot` that is nearest to it, and how far away it is.
struct NearestEdge {
    QPoint cell;
    Direction side;
    double distance;
};
/// A spot outside the floor counts as being just inside it.
NearestEdge nearestEdge(const Floor& floor, QPointF spot);

/// The thin wall close to `spot`, if there is one.
std::optional<Kind> wallNear(const Floor& floor, QPointF spot);

/// Paints the edge nearest to `spot`. A one-way kind points away from the side that the spot is on.
void paintNearestEdge(Floor& floor, QPointF spot, Kind kind);

/// Paints the edges round an area.
void paintBorder(Floor& floor, const Area& area, Kind kind);
/// Paints all four sides of each cell of an area.
void paintSides(Floor& floor, const Area& area, Kind kind);

} // namespace meikyu
