#pragma once

#include "core/view/Figure.h"

namespace meikyu {

/// Something that the party can see.
struct SceneItem {
    Slot slot;
    Position position; ///< Its cell; for a face, the cell it is seen from, turned towards it.
    Sight sight;
    Figure figure;
};

/// What the party sees, farthest first. Items wholly hidden are left out, and painting the rest in
/// order removes the remaining hidden lines.
using Scene = QList<SceneItem>;

Scene sceneFrom(const Dungeon& dungeon, Position party, const Field& field = {});

/// The colours to paint an item with, as 0xRRGGBB. They fade with distance.
struct Ink {
    std::uint32_t line;
    std::uint32_t fill;
    double lineWidth; ///< In picture coordinates.
};
Ink inkOf(const SceneItem& item);

} // namespace meikyu
