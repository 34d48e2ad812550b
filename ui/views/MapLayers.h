#pragma once

#include "ui/views/Glyphs.h"

namespace meikyu {

/// What the map shows besides its walls.
struct MapLayers {
    MapStyle style;
    bool problems = true;
    bool events = true;
    bool notes = false; ///< As labels.
    int neighbour = 0;  ///< -1 lays the floor above over this one, and 1 the floor below.
};

} // namespace meikyu
