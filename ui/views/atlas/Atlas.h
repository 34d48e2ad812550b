#pragma once

#include "core/model/Dungeon.h"
#include "ui/views/Glyphs.h"
#include "ui/views/Picture.h"

namespace meikyu {

/// A dungeon's floors as pictures to hand to someone, with the start, notes, warps and a legend.
struct Atlas {
    Dungeon dungeon;
    QList<int> floors;
    MapStyle style;
    bool withNotes = true;
    bool countsFromBottom = false;

    /// A page for each floor, each with the legend.
    QList<Picture> pages() const;
    /// All the floors side by side, over one legend.
    Picture poster() const;
};

} // namespace meikyu
