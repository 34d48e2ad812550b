#pragma once

#include "core/formats/Format.h"
#include "core/pc8001/basic/Tokeniser.h"

// Lines 10 to 90 of a game's listing are Meikyu's. Line 10 marks them. The others hold the CLEAR,
// the addresses, the size, the start and the rules, and are written afresh for each export.

namespace meikyu {

inline constexpr int setUpMarkLine = 10;
inline constexpr QByteArrayView setUpMark("REM MEIKYU REWRITES LINES 10-90");

inline constexpr QByteArrayView setUpEnd("REM YOUR OWN LINES START AT 100");

bool isSetUpMark(const pc8001::BasicLine& line);
bool hasSetUpLines(const pc8001::Program& program);

/// The program with Meikyu's lines written for this export, whose block is `load`.
pc8001::Program withSetUpLines(pc8001::Program program, const Export& job,
                               const pc8001::Load& load);

/// What Meikyu's lines in a game say of its map.
struct GameMap {
    int address;
    ImageShape shape;
    bool packed;
    Position start;
    std::array<int, monsterRateCount> chances;
};

/// Nothing if the program has no such lines.
std::optional<GameMap> mapOfGame(const pc8001::Program& program);

} // namespace meikyu
