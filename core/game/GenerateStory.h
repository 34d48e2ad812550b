#pragma once

#include "core/base/Progress.h"
#include "core/model/Dungeon.h"

namespace meikyu {

inline constexpr QSize usualGameSize(15, 15);
inline constexpr int usualGameFloors = 4;

/// Makes a game of a dungeon from the generator: keys and locks, a lever, traps, a shop, monsters
/// that grow with the depth, a boss and an ending. It is proved sound. One seed gives one game.
/// Throws an Error if the game would not fit the machine.
void generateStory(Dungeon& dungeon, std::uint64_t seed, Story::Language language,
                   const Progress& progress = {});

} // namespace meikyu
