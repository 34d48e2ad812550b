#pragma once

#include "tests/support/Dungeons.h"

namespace meikyu {

/// Runs a game's listing in PC-BASIC with the keys, and then Q. Returns what it printed, ending
/// with "AT" and the party's place. Each time that it draws, it prints the party's cell as "<x y>".
QString runGame(QString listing, const Dungeon& dungeon, const Target& target,
                const QByteArray& keys);

/// A listing with some of its lines replaced or added.
QString withLines(const QString& listing, const QString& lines);

} // namespace meikyu
