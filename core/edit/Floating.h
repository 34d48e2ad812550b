#pragma once

#include "core/edit/Clip.h"

namespace meikyu {

/// Cells held above a floor. They can be moved, flipped and turned any number of times, and hide
/// what is beneath them without harming it, because each result is pasted afresh on the same
/// ground.
class Floating {
public:
    /// Lifts an area of a floor.
    static Floating lifted(Dungeon dungeon, int floor, const Area& area);
    /// Holds `clip` over `ground`, with its top left corner at `corner`.
    Floating(Dungeon ground, int floor, Clip clip, QPoint corner);

    [[nodiscard]] Floating moved(QPoint offset) const;
    /// Flipped or turned about its middle. Throws an Error for a one-way block in no corridor.
    [[nodiscard]] Floating transformed(Transform transform) const;

    int floor() const { return floor_; }
    const Clip& clip() const { return clip_; }
    /// The dungeon without the cells.
    const Dungeon& ground() const { return ground_; }

    struct Dropped {
        Dungeon dungeon;
        Area area; ///< Where the cells are.
    };
    /// The dungeon with the cells put down where they are.
    Dropped dropped() const;
    /// What putting them down loses: cells past the edge, and the ladders, chests, warps and events
    /// that are on those or lie beneath.
    QStringList losses() const;

private:
    QPoint corner() const;

    Dungeon ground_;
    int floor_;
    Clip clip_;
    QRect home_; ///< Where the clip would lie if it were not turned.
};

} // namespace meikyu
