#pragma once

#include "core/edit/Clip.h"

// Stamps are clips kept for use in any dungeon. Each is a small project in the user's data folder:
// its first floor has the cells and the stamp's name, and its second has passage where the stamp
// has a cell. Both have a spare row and column, for the south and east walls.

namespace meikyu {

struct Stamp {
    QString path;
    QString name;
    Clip clip;
};

/// By name. A file that is not a stamp is passed over.
QList<Stamp> loadStamps();
/// Warps keep only the targets that are in the clip. Throws an Error.
void saveStamp(const QString& name, Clip clip);

} // namespace meikyu
