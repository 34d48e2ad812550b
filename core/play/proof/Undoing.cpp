#include "core/play/proof/Undoing.h"

#include <bit>
#include <deque>
#include <map>
#include <set>

namespace meikyu::proof {
namespace {

using Knowledge = std::vector<ValueSet>;

/// What following an exit costs, in the budget's units. It tests sets of values, not single ones.
constexpr int workOfAnExit = 4;

ValueSet imageOf(ValueSet values, const Effect& effect)
{
    ValueSet image = 0;
    for (int value = 0; value <= maxHeld; ++value)
        image |= ValueSet((values >> value & 1) << effect.after[value]);
    return image;
}

Knowledge after(Knowledge known, const Passage& passage)
{
    for (const Effect& effect : passage.effects)
        known[effect.variable] = imageOf(known[effect.variable], effect);
    return known;
}

bool isSurelyOpen(const Passage& passage, const Knowledge& known)
{
    return !passage.wins && passage.reliance == Reliance::Sure
        && std::ranges::all_of(passage.guards, [&](const Guard& guard) {
               return (known[guard.variable] & ~guard.allowed) == 0;
           });
}

} // namespace

Undoing::Undoing(const Plot& plot, const Districts& districts, Budget& budget)
    : districts_(districts), budget_(budget), known_(districts.count())
{
    // One more than there are variables, so that it is not empty even if there are none.
    const int length = plot.variableCount() + 1;
    budget.keep(sizeof(ValueSet) * length * districts.count());
    known_[districts.start()].assign(length, onlyZero);
    // What is known spreads along the exits, until no district learns of another value.
    for (std::set<int> pending{districts.start()}; !pending.empty();) {
        for (const Exit& exit : districts.exitsOf(pending.extract(pending.begin()).value())) {
            if (exit.passage->wins || !isPossible(*exit.passage))
                continue;
            budget.workOnVariables(length);
            Knowledge merged = after(before(*exit.passage), *exit.passage);
            Knowledge& there = known_[exit.to];
            std::ranges::transform(there, merged, merged.begin(), std::bit_or());
            if (merged != there) {
                there = std::move(merged);
                pending.insert(exit.to);
            }
        }
    }
}

Knowledge Undoing::before(const Passage& passage) const
{
    Knowledge known = known_[districts_.of(passage.from)];
    for (const Guard& guard : passage.guards) {
        if (known.empty() || (known[guard.variable] & guard.allowed) == 0)
            return {};
        known[guard.variable] &= guard.allowed;
    }
    return known;
}

bool Undoing::canWalkBack(const Exit& exit) const
{
    const Knowledge known = after(before(*exit.passage), *exit.passage);
    return leads(exit.to, known, exit.from, known)
        && (exit.passage->effects.empty() || leads(exit.from, known, exit.to, known));
}

bool Undoing::isToggle(const Exit& exit) const
{
    const Knowledge was = before(*exit.passage);
    const Knowledge is = after(was, *exit.passage);
    return was != is
        && std::ranges::all_of(
               exit.passage->effects,
               [&](const Effect& effect) { return std::has_single_bit(was[effect.variable]); })
        && leads(exit.to, is, exit.from, was);
}

bool Undoing::leads(int from, const Knowledge& known, int to, const Knowledge& wanted) const
{
    const auto mayChange = [&](const Effect& effect) {
        // Setting a flag that is set already changes nothing.
        const ValueSet values = known[effect.variable];
        return values != wanted[effect.variable]
            || (std::has_single_bit(values) && imageOf(values, effect) == values);
    };
    // The districts that have been met, for each state of those variables.
    std::map<Knowledge, std::set<int>> met{{known, {from}}};
    std::deque queue{std::pair(met.begin(), from)};
    for (; !queue.empty(); queue.pop_front()) {
        const auto [state, district] = queue.front();
        if (district == to && state->first == wanted)
            return true;
        budget_.work(workOfAnExit * districts_.exitsOf(district).size());
        for (const Exit& exit : districts_.exitsOf(district)) {
            const Passage& passage = *exit.passage;
            if (!std::ranges::all_of(passage.effects, mayChange)
                || !isSurelyOpen(passage, state->first))
                continue;
            const auto next = passage.effects.empty()
                                ? state
                                : met.try_emplace(after(state->first, passage)).first;
            if (next->second.insert(exit.to).second)
                queue.emplace_back(next, exit.to);
        }
    }
    return false;
}

} // namespace meikyu::proof
