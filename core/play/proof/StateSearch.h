#pragma once

#include "core/play/Graph.h"
#include "core/play/proof/Natures.h"

#include <string>
#include <unordered_map>

namespace meikyu::proof {

/// Searches the states of a story. A state is the variables and a district, which stands for all
/// that strolls lead to. Where a gift is in reach, that is the only step tried.
class StateSearch {
public:
    using Exit = Districts::Exit;
    using Way = std::vector<const Passage*>;

    StateSearch(const Plot& plot, const Districts& districts, std::vector<Nature> natures);

    /// Throws OutOfBudget, and then what it has found so far still holds.
    void run(Budget& budget);

    /// The exits that lead to an ending, with as little luck as there can be.
    std::optional<Way> wayToWin() const;
    /// The same to a state with no way to an ending, the last of them from one with a way.
    std::optional<Way> wayToBeStuck() const;

    bool wasTaken(const Exit& exit) const { return wasTaken_[districts_.indexOf(exit)]; }
    /// How many times new ground had opened before the district did; -1 if it never does.
    int stageOf(int district) const { return stages_[district]; }
    /// The items that a gift or any other step found no room for.
    const std::vector<bool>& overflowed() const { return overflowed_; }
    int stateCount() const { return int(states_.size()); }

private:
    /// One set of values, as a string so that it can be hashed, and for it the state that each
    /// district is in, if any.
    using Setting = std::pair<const std::string, std::vector<int>>;
    struct State {
        Setting* setting;
        int district;
        int stage;
    };

    int stateOf(const Variables& values, int district, int stage, Budget& budget);
    void expand(int number, Budget& budget);
    /// Gives the districts that strolls lead to, and makes them the state's own.
    std::vector<int> stroll(int number, const Variables& values, Budget& budget);
    void follow(const Exit& exit, const Variables& values, int stage, Budget& budget);
    std::optional<Way> wayTo(const std::function<bool(int)>& isGoal) const;

    const Plot& plot_;
    const Districts& districts_;
    std::vector<Nature> natures_;
    std::unordered_map<std::string, std::vector<int>> settings_;
    std::vector<State> states_;
    Graph links_;
    std::vector<std::vector<const Passage*>> passages_; ///< By state and link; null within a state.
    std::vector<bool> wasTaken_;
    std::vector<int> stages_;
    std::vector<bool> overflowed_;
};

} // namespace meikyu::proof
