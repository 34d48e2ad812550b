#pragma once

#include "core/base/Progress.h"
#include "core/pc8001/Placement.h"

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

enum class Draw : std::uint8_t { Without, With };

/// The block may not fit the machine. Throws an Error if the floors cannot be packed.
Block blockOf(const Dungeon& dungeon, const Placement& placement, Draw draw,
              const Progress& progress = {});

} // namespace meikyu::pc8001
