#include "core/z80/pack/PackTree.h"

#include <algorithm>
#include <optional>

namespace meikyu::z80::pack {
namespace {

constexpr int deepest = 14;

/// A question that saves this much is tried, since those below it may make up its cost.
constexpr Cost leastPromise = 6 * bitCost;

/// log2 of a positive number, a binary place at a time by squaring.
constexpr Cost logarithm(int number)
{
    constexpr int places = 30;
    constexpr quint64 two = quint64(2) << places;
    Cost result = 0;
    quint64 rest = quint64(number) << places;
    for (; rest >= two; rest /= 2)
        result += bitCost;
    for (Cost place = bitCost / 2; place > 0; place /= 2) {
        rest = rest * rest >> places;
        if (rest >= two) {
            rest /= 2;
            result += place;
        }
    }
    return result;
}

/// The cost of an outcome, by its share of Odds::scale.
constexpr auto surprise = [] {
    std::array<Cost, Odds::scale> costs{};
    for (int chance = 1; chance < Odds::scale; ++chance)
        costs[chance] = logarithm(Odds::scale) - logarithm(chance);
    return costs;
}();

struct Tally {
    int trials = 0;
    int hits = 0;

    void add(bool hit)
    {
        ++trials;
        hits += hit ? 1 : 0;
    }
    Tally without(Tally part) const { return {trials - part.trials, hits - part.hits}; }
    int misses() const { return trials - hits; }
    int rare() const { return std::min(hits, misses()); }
    Odds odds() const
    {
        return {std::max((Odds::scale * rare() + trials / 2) / trials, 1), hits < misses()};
    }
    Cost cost() const
    {
        const int share = odds().share;
        return rare() * surprise[share] + (trials - rare()) * surprise[Odds::scale - share];
    }
};

Tally tallyOf(std::span<const Trial> trials)
{
    return {int(trials.size()), int(std::ranges::count(trials, true, &Trial::hit))};
}

/// The question that best parts the hits from the misses, if any shows promise.
std::optional<Question> bestQuestion(std::span<const Trial> trials, const Topics& topics)
{
    const Tally all = tallyOf(trials);
    std::optional<Question> best;
    Cost least = all.cost() - leastPromise;
    const auto consider = [&](Question question, Tally yes) {
        if (yes.trials == 0 || yes.trials == all.trials)
            return;
        if (const Cost cost = yes.cost() + all.without(yes).cost(); cost < least) {
            least = cost;
            best = question;
        }
    };

    for (const int index : topics.numbered) {
        std::array<Tally, clue::numberCount + 1> byNumber{};
        for (const auto& [clues, hit] : trials)
            byNumber[std::min<int>((*clues)[index], clue::numberCount)].add(hit);
        for (int number = 0; number < clue::numberCount; ++number)
            consider({index, number}, byNumber[number]);
    }
    for (const Question question : topics.comparisons) {
        Tally yes;
        for (const auto& [clues, hit] : trials) {
            const int holds = question.holds(*clues) ? 1 : 0;
            yes.trials += holds;
            yes.hits += holds & int(hit);
        }
        consider(question, yes);
    }
    return best;
}

/// Asks every question that shows promise.
Tree overgrown(std::span<Trial> trials, const Topics& topics, int depth)
{
    const Tally all = tallyOf(trials);
    Tree tree{.odds = all.odds(), .uses = all.trials, .leafCost = all.cost()};
    if (depth == deepest || all.rare() == 0 || all.cost() <= Tree::questionBytes * byteCost)
        return tree;
    if (const std::optional<Question> question = bestQuestion(trials, topics)) {
        const auto noes = std::ranges::partition(
            trials, [&](const Trial& trial) { return question->holds(*trial.clues); });
        tree.question = *question;
        tree.branches.push_back(
            overgrown(trials.first(trials.size() - noes.size()), topics, depth + 1));
        tree.branches.push_back(overgrown(trials.last(noes.size()), topics, depth + 1));
    }
    return tree;
}

/// Keeps the questions that pay for their bytes and their tolls.
PricedTree pruned(const Tree& tree, Cost bytePrice, Cost toll)
{
    PricedTree result{{.odds = tree.odds, .uses = tree.uses, .leafCost = tree.leafCost},
                      tree.leafCost + Tree::leafBytes * bytePrice};
    if (tree.isLeaf())
        return result;

    PricedTree yes = pruned(tree.branches[0], bytePrice, toll);
    PricedTree no = pruned(tree.branches[1], bytePrice, toll);
    const Cost cost = Tree::questionBytes * bytePrice + tree.uses * toll + yes.cost + no.cost;
    if (cost < result.cost) {
        result.tree.question = tree.question;
        result.tree.branches.push_back(std::move(yes.tree));
        result.tree.branches.push_back(std::move(no.tree));
        result.cost = cost;
        result.bytes = Tree::questionBytes + yes.bytes + no.bytes;
    }
    return result;
}

} // namespace

PricedTree growTree(std::span<Trial> trials, const Topics& topics)
{
    const Tree tree = overgrown(trials, topics, 0);
    for (Cost bytePrice = byteCost;; bytePrice *= 2) {
        PricedTree priced = pruned(tree, bytePrice, 0);
        if (priced.bytes <= Tree::mostBytes) {
            priced.cost -= priced.bytes * (bytePrice - byteCost);
            return priced;
        }
    }
}

Models hastened(Models models, Cost toll)
{
    for (Model& model : models) {
        for (Guess& guess : model)
            guess.tree = pruned(guess.tree, byteCost, toll).tree;
    }
    return models;
}

} // namespace meikyu::z80::pack
