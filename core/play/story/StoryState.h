#pragma once

#include "core/play/story/StoryStep.h"

#include <vector>

namespace meikyu {

/// The value of each of a plot's variables.
using Variables = std::vector<std::uint8_t>;

/// A point in a game, as far as the rules go.
struct StoryState {
    Position party;
    Variables values;
    bool isWon = false;

    static StoryState atStart(const Plot& plot)
    {
        return {plot.dungeon().start(), Variables(plot.variableCount())};
    }

    bool operator==(const StoryState&) const = default;
};

/// Settles what the rules leave open.
struct Fate {
    /// The index of the branch that an `ask` or a `pay` takes.
    std::function<int(const Command&)> branch;
    /// The facing after a random turn.
    std::function<Direction()> facing;
    /// One of the cells on which a random warp can land.
    std::function<Position(const QList<Position>&)> landing;
    /// If it is given, it is told of each command that runs.
    std::function<void(Spot, const Command&)> witness;
};

void takeStep(const Plot& plot, StoryState& state, Move move, const Fate& fate);
Move moveAhead(const Plot& plot, StoryState state);
Kind kindNow(const Plot& plot, StoryState state, Spot spot);

} // namespace meikyu
