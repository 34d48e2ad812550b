#pragma once

#include "core/model/Floor.h"

#include <QList>

namespace meikyu {

/// The parts of a cell to paint; the parts left empty stay as they are.
struct Brush {
    std::optional<Kind> kind;
    std::optional<Colour> colour;
    std::optional<bool> mark;

    /// Paints the whole byte.
    static constexpr Brush of(Cell cell) { return {cell.kind(), cell.colour(), cell.marked()}; }

    constexpr Cell appliedTo(Cell cell) const
    {
        return {kind.value_or(cell.kind()), colour.value_or(cell.colour()),
                mark.value_or(cell.marked())};
    }
};

/// The cells from `from` to `to`, each sharing a side with the one before, so that a wall drawn
/// along them has no gaps and a corridor can be walked.
QList<QPoint> lineBetween(QPoint from, QPoint to);

/// Paints one cell, if it is on the floor.
void paint(Floor& floor, QPoint point, const Brush& brush);
void paintLine(Floor& floor, QPoint from, QPoint to, const Brush& brush);

} // namespace meikyu
