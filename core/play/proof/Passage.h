#pragma once

#include "core/play/story/StoryState.h"

namespace meikyu::proof {

/// A set of a variable's values, as a bit for each.
using ValueSet = std::uint16_t;
inline constexpr ValueSet onlyZero = 1;
inline constexpr ValueSet aboveZero = ValueSet(~onlyZero);

/// What a move needs of a variable.
struct Guard {
    int variable;
    ValueSet allowed;
    // Whether a smaller value, or a larger, could stop the move.
    bool hasLeast;
    bool hasMost;

    bool operator==(const Guard&) const = default;
};

/// What a move does to a variable.
struct Effect {
    int variable;
    std::array<std::uint8_t, maxHeld + 1> after; ///< By the value before.
    bool raises;
    bool lowers;
    /// What it adds, if that is the same for every value, but for stopping at the most.
    std::optional<int> amount;

    bool operator==(const Effect&) const = default;
};

/// How far a player can be relied on to make a move, from the best.
enum class Reliance : std::uint8_t {
    Sure,
    Awkward, ///< It takes being too poor to pay, using an item up, or not opening a door.
    Lucky,   ///< A random warp must land just so.
};

/// One way in which a step from a cell can go.
struct Passage {
    int from; ///< The indexes of cells.
    int to;
    /// The heading of the step. Without one it is a climb, or the use of `item`.
    std::optional<Direction> heading;
    std::optional<int> item;
    std::optional<int> entered; ///< The cell that the party stood on, before any `go` or warp.
    /// It is a plain step, which runs a script that shuts a door in its way.
    bool leavesDoorShut = false;
    bool wins = false;
    Reliance reliance = Reliance::Sure;
    std::vector<Guard> guards;
    std::vector<Effect> effects;
    std::vector<const Script*> scripts;
    /// The branch that it takes at each `ask` and `pay` that matters.
    std::vector<std::pair<const Command*, int>> answers;

    bool isOpen(const Variables& values) const
    {
        return std::ranges::all_of(guards, [&](const Guard& guard) {
            return (guard.allowed >> values[guard.variable] & 1) != 0;
        });
    }
    /// It does nothing but move the party, and can be counted on.
    bool isFree() const { return effects.empty() && !wins && reliance == Reliance::Sure; }
    /// A wall was in the way, and no script ran.
    bool isBlocked() const { return !item && !entered && scripts.empty(); }
    bool isSameStepAs(const Passage& other) const
    {
        return from == other.from && heading == other.heading && item == other.item
            && leavesDoorShut == other.leavesDoorShut;
    }
    /// The cell that it enters, or failing that where it ends.
    int firstStop() const { return entered.value_or(to); }
    bool changes(int variable) const
    {
        return std::ranges::contains(effects, variable, &Effect::variable);
    }
    /// Nothing for a question that does not matter, or that it does not meet.
    std::optional<int> answerTo(const Command& question) const
    {
        for (const auto& [command, branch] : answers) {
            if (command == &question)
                return branch;
        }
        return std::nullopt;
    }

    Variables applied(Variables values) const
    {
        for (const Effect& effect : effects)
            values[effect.variable] = effect.after[values[effect.variable]];
        return values;
    }
};

} // namespace meikyu::proof
