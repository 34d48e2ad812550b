#pragma once

#include "core/model/Dungeon.h"

#include <span>

// The field of view is a grid of cells ahead of the party. Each cell has slots where something may
// be drawn. This file says which slots there are and what the dungeon puts in them.

namespace meikyu {

/// The cells in view, and the lens that they are seen through.
/// The picture runs from -1 to 1 across and from -halfHeight to halfHeight down.
struct Field {
    int depth = 7; ///< Rows of cells, counting the party's own.
    int reach = 5; ///< Lanes of cells on each side of the party's.
    double focalLength = 1.4;
    double halfHeight = 0.75;
    /// How far the eye is above the middle of a wall, in heights of a wall.
    double eyeRise = 0;
    /// From the eye to the near side of each row of cells, and to the far side of the last. If it
    /// is empty, the cells are evenly spaced.
    std::span<const double> distances;
};

enum class Part : std::uint8_t { Content, Ground, LeftFace, RightFace, FrontFace };

struct Slot {
    int depth; ///< Cells ahead of the party.
    int lane;  ///< Cells to its right; negative on its left.
    Part part;

    bool isFace() const { return part >= Part::LeftFace; }
    bool operator==(const Slot&) const = default;
};

struct Sight {
    Look look;
    Colour colour;
};

/// Every slot of the field, ordered so that none can be hidden by a later one.
QList<Slot> slotsOf(const Field& field);

/// The slot's cell; for a face, turned towards that face.
Position positionOf(Position party, Slot slot);

Sight sightAt(const Dungeon& dungeon, Position party, Slot slot);

} // namespace meikyu
