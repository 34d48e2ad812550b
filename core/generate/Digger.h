#pragma once

#include "core/base/Random.h"
#include "core/generate/Generate.h"

namespace meikyu {

/// A floor of corridors, rooms and doors, in white and black.
struct Maze {
    Floor floor;
    QList<QRect> rooms; ///< The cells inside each.
};

/// Digs a floor like those of `dungeon`, all of it joined up. Each of `musts` is left open.
Maze digMaze(const Dungeon& dungeon, const QList<QPoint>& musts, const Recipe& recipe,
             Random& random);

} // namespace meikyu
