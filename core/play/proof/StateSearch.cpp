#include "core/play/proof/StateSearch.h"

namespace meikyu::proof {
namespace {

/// The first two states: the one that stands for every ending, and the start.
constexpr int won = 0;
constexpr int first = 1;
/// For a state or a stage.
constexpr int none = -1;

} // namespace

StateSearch::StateSearch(const Plot& plot, const Districts& districts, std::vector<Nature> natures)
    : plot_(plot), districts_(districts), natures_(std::move(natures)), states_(1),
      wasTaken_(districts.exits().size()), stages_(districts.count(), none),
      overflowed_(plot.variableCount())
{}

void StateSearch::run(Budget& budget)
{
    stateOf(Variables(plot_.variableCount()), districts_.start(), none, budget);
    for (int number = won; number < stateCount(); ++number) {
        links_.addNode();
        passages_.emplace_back();
        if (number != won)
            expand(number, budget);
    }
}

int StateSearch::stateOf(const Variables& values, int district, int stage, Budget& budget)
{
    // About what the containers take for a setting or a state, in bytes.
    constexpr int overhead = 100;
    const auto [setting, isNew] = settings_.try_emplace(std::string(values.begin(), values.end()));
    if (isNew) {
        budget.keep(overhead + values.size() + sizeof(int) * districts_.count());
        setting->second.assign(districts_.count(), none);
    }
    int& number = setting->second[district];
    if (number == none) {
        budget.keep(overhead);
        number = stateCount();
        states_.push_back({&*setting, district, stage});
    }
    return number;
}

std::vector<int> StateSearch::stroll(int number, const Variables& values, Budget& budget)
{
    std::vector<int>& owners = states_[number].setting->second;
    std::vector<int> region{states_[number].district};
    for (std::size_t next = 0; next < region.size(); ++next) {
        budget.work(districts_.exitsOf(region[next]).size());
        for (const Exit& exit : districts_.exitsOf(region[next])) {
            const int index = districts_.indexOf(exit);
            if (natures_[index] != Nature::Stroll || !exit.passage->isOpen(values))
                continue;
            wasTaken_[index] = true;
            if (std::exchange(owners[exit.to], number) != number)
                region.push_back(exit.to);
        }
    }
    return region;
}

void StateSearch::expand(int number, Budget& budget)
{
    State state = states_[number];
    // A state that came earlier has strolled here since this one was queued.
    if (const int owner = state.setting->second[state.district]; owner != number) {
        links_.addLink(owner);
        passages_.back().push_back(nullptr);
        return;
    }
    const Variables values(state.setting->first.begin(), state.setting->first.end());
    std::vector<const Exit*> open;
    int newCells = 0;
    const std::vector<int> region = stroll(number, values, budget);
    for (const int district : region) {
        newCells += stages_[district] == none ? districts_.cellCountOf(district) : 0;
        for (const Exit& exit : districts_.exitsOf(district)) {
            if (natures_[districts_.indexOf(exit)] > Nature::Stroll && exit.passage->isOpen(values))
                open.push_back(&exit);
        }
    }
    // One new cell is only a chest or a lever that has been stepped on.
    state.stage += int(newCells > 1 || state.stage == none);
    for (const int district : region)
        stages_[district] = stages_[district] == none ? state.stage : stages_[district];

    const auto gift = std::ranges::find_if(open, [&](const Exit* exit) {
        return natures_[districts_.indexOf(*exit)] == Nature::Gift
            && exit->passage->applied(values) != values;
    });
    if (gift != open.end())
        open = {*gift};
    for (const Exit* exit : open)
        follow(*exit, values, state.stage, budget);
}

void StateSearch::follow(const Exit& exit, const Variables& values, int stage, Budget& budget)
{
    constexpr int bytesPerLink = 32;
    const Passage& passage = *exit.passage;
    budget.keep(bytesPerLink);
    budget.workOnVariables(values.size());
    wasTaken_[districts_.indexOf(exit)] = true;
    for (const Effect& effect : passage.effects) {
        if (!plot_.isFlag(effect.variable)
            && values[effect.variable] + effect.amount.value_or(0) > maxHeld)
            overflowed_[effect.variable] = true;
    }
    links_.addLink(passage.wins ? won : stateOf(passage.applied(values), exit.to, stage, budget));
    passages_.back().push_back(&passage);
}

std::optional<StateSearch::Way> StateSearch::wayTo(const std::function<bool(int)>& isGoal) const
{
    // A breadth-first search, made again with less reliable steps for as long as it fails.
    for (const Reliance worst : {Reliance::Sure, Reliance::Awkward, Reliance::Lucky}) {
        std::vector<std::pair<int, const Passage*>> arrivals(states_.size(), {none, nullptr});
        std::vector<int> queue{first};
        for (std::size_t next = 0; next < queue.size(); ++next) {
            const int state = queue[next];
            if (isGoal(state)) {
                Way way;
                for (int at = state; at != first; at = arrivals[at].first)
                    way.push_back(arrivals[at].second);
                std::erase(way, nullptr);
                std::ranges::reverse(way);
                return way;
            }
            for (std::size_t link = 0; state < links_.nodeCount() && link < passages_[state].size();
                 ++link) {
                const Passage* passage = passages_[state][link];
                const int to = links_.linksFrom(state)[link];
                if (to != first && arrivals[to].first == none
                    && (passage == nullptr || passage->reliance <= worst)) {
                    arrivals[to] = {state, passage};
                    queue.push_back(to);
                }
            }
        }
    }
    return std::nullopt;
}

std::optional<StateSearch::Way> StateSearch::wayToWin() const
{
    return stateCount() > first ? wayTo([](int state) { return state == won; }) : std::nullopt;
}

std::optional<StateSearch::Way> StateSearch::wayToBeStuck() const
{
    const std::vector<bool> canWin = links_.reversed().reachedFrom({won});
    return wayTo([&](int state) { return !canWin[state]; });
}

} // namespace meikyu::proof
