#pragma once

#include "core/edit/Area.h"
#include "core/model/Dungeon.h"

#include <QList>

namespace meikyu {

/// The parts of a cell to paint; the parts left empty stay as they are.
struct Brush {
    std::optional<Kind> kind;
    std::optional<Colour> colour;
    std::optional<bool> mark;
    bool prefersEdges = false; ///< Paints kinds of wall as thin walls, where the floor has them.

    bool keepsFloorColour = false; ///< Its colour is only for a cell that was a wall.
    bool clearsEvents = false;

    bool paintsEdgesOf(const Floor& floor) const
    {
        return prefersEdges && floor.hasEdges() && kind && !isOpen(*kind);
    }

    /// Paints the whole byte.
    static constexpr Brush of(Cell cell) { return {cell.kind(), cell.colour(), cell.marked()}; }

    /// True if the cell already has every part that the brush holds.
    constexpr bool matches(Cell cell) const { return appliedTo(cell) == cell; }

    constexpr Cell appliedTo(Cell cell) const
    {
        const bool keepsColour = !colour || (keepsFloorColour && isOpen(cell.kind()));
        return {kind.value_or(cell.kind()), keepsColour ? cell.colour() : *colour,
                mark.value_or(cell.marked())};
    }
};

/// The cells from `from` to `to`, each sharing a side with the one before, so that a wall drawn
/// along them has no gaps and a corridor can be walked.
QList<QPoint> lineBetween(QPoint from, QPoint to);

/// Paints one cell, if it is on the floor.
void paint(Floor& floor, QPoint point, const Brush& brush);
void paintLine(Floor& floor, QPoint from, QPoint to, const Brush& brush);

// A brush for edges paints round an area, on all the sides in a rectangle, and round an outline.
void paintArea(Floor& floor, const Area& area, const Brush& brush);
void paintRectangle(Floor& floor, QRect rect, const Brush& brush);
void paintOutline(Floor& floor, QRect rect, const Brush& brush);
/// Walls round a cleared floor. Ladders, chests and warps inside it stay, and so do doors in its
/// walls.
void paintRoom(Floor& floor, QRect rect, const Brush& wall, Cell inside);

/// Paints `with` on each cell of `area` that matches `wanted`, and on each of its thin walls of the
/// kind wanted. Returns how many changed.
int replace(Floor& floor, const Area& area, const Brush& wanted, const Brush& with);

/// Gives each ladder that `floor` has gained since `before` its partner, where that cell is plain
/// floor.
void pairNewLadders(Dungeon& dungeon, int floor, const Floor& before);

// From the party's view, what goes on floors never replaces a wall or a door, nor does a thin wall
// land on a floor. These return false, and change nothing, where the brush does not suit.

/// Paints the wall or door that is seen ahead of `position`.
bool paintFace(Dungeon& dungeon, Position position, const Brush& brush);
bool paintGround(Dungeon& dungeon, Position cell, const Brush& brush);
/// Paints the edge or the cell ahead of `position`, whichever the brush is for.
bool paintAhead(Dungeon& dungeon, Position position, const Brush& brush);

/// Clears a wall that stops a step ahead from `position`, leaving `ground`. The outer wall stays.
void digAhead(Dungeon& dungeon, Position position, Cell ground);

} // namespace meikyu
