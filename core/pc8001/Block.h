#pragma once

#include "core/model/Dungeon.h"
#include "core/pc8001/Memory.h"

// The one range of memory that an export fills. The parts in brackets are there for a game, or for
// a packed map, and the three just below the map lie at fixed offsets so that a listing outlives
// changes to the dungeon:
//
//   [draw's code and tables]
//   [JP unpack]  map - 10
//   [JP draw]    map - 7
//   [party]      map - 4     x, y, floor from 0, facing
//   the image    map         if packed, of one floor, with all the events
//   [unpack's code and the packed floors]

namespace meikyu::pc8001 {

inline constexpr int partyOffset = 4;
inline constexpr int drawOffset = 7;
inline constexpr int unpackOffset = 10;

struct Block {
    Load load;
    QByteArray bytes; ///< From load.first() to load.last().
    bool hasDraw = false;
    bool hasUnpack = false;

    /// By name: first, last and map; and party, draw and unpack where the block has them.
    QList<std::pair<QString, int>> addresses() const;
};

/// The memory that the image takes by itself: not packed, and with no game.
Load imageLoad(const Dungeon& dungeon);

/// The block that the dungeon's export settings ask for. It may not fit the machine.
Block blockOf(const Dungeon& dungeon);

} // namespace meikyu::pc8001
