#pragma once

#include "core/generate/Digger.h"

// The stages that turn a bare maze into a floor to play. Each works on a dungeon of that one floor.

namespace meikyu {

/// The plain cell farthest from `entry` for which `allowed` holds. A dead end counts as twice as
/// far.
std::optional<QPoint> farthestCell(const Dungeon& level, QPoint entry,
                                   const std::function<bool(QPoint)>& allowed);

/// Puts chests in dead ends, some of them behind false walls, and now and then a warp.
void placeTreasure(Dungeon& level, QPoint entry, const Recipe& recipe, Random& random);

/// Spreads monster zones, wider and fiercer as `depth` goes from 0 to 100.
void placeMonsters(Dungeon& level, int depth, const Recipe& recipe, Random& random);

/// Gives the floor a colour of its own, a zone in another, and rooms that stand out.
void paintColours(Floor& floor, int index, const QList<QRect>& rooms, Random& random);

} // namespace meikyu
