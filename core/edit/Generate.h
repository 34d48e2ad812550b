#pragma once

#include "core/model/Dungeon.h"

namespace meikyu {

inline constexpr int leastGeneratedSide = 5;

/// The character of a generated floor. The amounts run from 0 to 100.
struct Recipe {
    std::uint64_t seed = 1;
    int rooms = 50;
    int loops = 35;
    int monsters = 50;
    int treasure = 50;
};

/// Fills every floor of `blank` with a maze, which gives no problems unless it is too big for
/// memory. One recipe gives the same dungeon on every platform. Throws an Error if it is too small.
Dungeon generateDungeon(Dungeon blank, const Recipe& recipe);

/// Replaces one floor, meeting the ladders of the floors above and below. Where such a floor has no
/// ladder to this one, it is given one.
void generateFloor(Dungeon& dungeon, int index, const Recipe& recipe);

} // namespace meikyu
