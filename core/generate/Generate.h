#pragma once

#include "core/base/Progress.h"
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

/// Fills every floor of `blank` with a maze, which has no problems. One recipe gives the same
/// dungeon on every platform. Throws an Error if it is too small.
Dungeon generateDungeon(Dungeon blank, const Recipe& recipe, const Progress& progress = {});

/// Replaces one floor, meeting the ladders of the floors above and below. Where such a floor has no
/// ladder to this one, it is given one. A ladder of the floor below that lies under one of the
/// floor above is moved.
void generateFloor(Dungeon& dungeon, int index, const Recipe& recipe);

} // namespace meikyu
