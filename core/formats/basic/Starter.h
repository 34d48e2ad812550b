#pragma once

#include "core/formats/Format.h"
#include "core/pc8001/Block.h"
#include "core/pc8001/basic/Tokeniser.h"

// The starter is a short N-BASIC game, in resources/basic, for its author to build on. Lines 10 to
// 90 are Meikyu's: they hold the CLEAR, the size and the addresses, and are written afresh for each
// export. Line 10 marks the listing, and has a checksum of all the other lines.

namespace meikyu {

/// True if the program has Meikyu's mark.
bool isStarter(const pc8001::Program& program);

/// The author's program with Meikyu's lines refreshed, or a new starter if there is none. A program
/// without the mark is returned as it is. Throws an Error if the mark has been renumbered.
pc8001::Program gameProgram(const std::optional<Input>& own, const Dungeon& dungeon,
                            const pc8001::Load& load);

/// What Meikyu's lines in a game say of its map.
struct GameMap {
    int address;
    ImageShape shape;
    bool packed;
};
/// Nothing if the program has no such lines.
std::optional<GameMap> mapOfGame(const pc8001::Program& program);

/// The starter alone. Throws an Error rather than replace a file that has been edited.
Output writeStarter(const Dungeon& dungeon, const WriteOptions& options);

} // namespace meikyu
