#pragma once

#include "core/model/Floor.h"

// A wall drawn along grid lines. Corners are numbered like the cell to their south-east, and spots
// are in cells: 0.5, 0.5 is the middle of the first.

namespace meikyu {

/// The corners that a wall passes through, each a step from the one before.
using EdgePath = QList<QPoint>;

/// The path that a drag through these spots means. It turns where the drag turns, is not moved by a
/// shaky hand, and shortens where the drag goes back. Empty for what is only a click.
EdgePath pathAlong(const QList<QPointF>& spots);
/// The straightest path between two spots, taking in the edges that they are on.
EdgePath pathBetween(QPointF from, QPointF to);

/// Paints the path. A one-way kind points away from the hand that `spot` is on at its beginning.
void paintPath(Floor& floor, const EdgePath& path, Kind kind, QPointF spot);

} // namespace meikyu
