#pragma once

#include "core/play/Step.h"
#include "core/play/story/Plot.h"

#include <vector>

namespace meikyu {

// The rules of a step in a story. The engine has them too, in resources/engine/step.c and script.c,
// and seeded random stories hold the two together.

/// All that the rules keep. Health, gold and levels are the engine's alone.
struct StoryState {
    Position party;
    std::vector<bool> flags;
    std::vector<std::uint8_t> bag; ///< How many of each item.
    bool isWon = false;

    static StoryState atStart(const Plot& plot);

    bool operator==(const StoryState&) const = default;
};

/// Settles what the rules leave open. Fights are taken as won.
struct Fate {
    /// The index of the branch that an `ask` or a `pay` takes.
    std::function<int(const Command&)> branch;
    /// The facing after a random turn.
    std::function<Direction()> facing;
    /// One of the cells on which a random warp can land.
    std::function<Position(const QList<Position>&)> landing;
};

/// The kind that a cell or an edge has now.
Kind kindNow(const Plot& plot, const StoryState& state, Spot spot);

/// Makes a move, and runs the scripts that it meets. Move::Open is the action key.
void takeStep(const Plot& plot, StoryState& state, Move move, const Fate& fate);

} // namespace meikyu
