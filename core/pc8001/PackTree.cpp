#include "core/pc8001/PackTree.h"

#include <algorithm>
#include <optional>

namespace meikyu::pc8001::pack {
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

struct Grower {
    const Topics& topics;
    Cost toll;
    Cost bytePrice;

    GrownTree grow(std::span<Trial> trials, int depth) const
    {
        const Tally all = tallyOf(trials);
        GrownTree leaf{{.odds = all.odds()}, all.cost() + Tree::leafBytes * bytePrice};
        const Cost askingCost = Tree::questionBytes * bytePrice + all.trials * toll;
        if (depth == deepest || all.hits == 0 || all.misses() == 0 || all.cost() <= askingCost)
            return leaf;
        const std::optional<Question> question = bestQuestion(trials, topics);
        if (!question)
            return leaf;

        const auto noes = std::ranges::partition(
            trials, [&](const Trial& trial) { return question->holds(*trial.clues); });
        GrownTree yes = grow(trials.first(trials.size() - noes.size()), depth + 1);
        GrownTree no = grow(trials.last(noes.size()), depth + 1);
        const Cost cost = askingCost + yes.cost + no.cost;
        if (cost >= leaf.cost)
            return leaf;
        return {{.question = *question, .branches = {std::move(yes.tree), std::move(no.tree)}},
                cost,
                Tree::questionBytes + yes.bytes + no.bytes};
    }
};

} // namespace

GrownTree growTree(std::span<Trial> trials, const Topics& topics, Cost toll)
{
    for (Cost bytePrice = byteCost;; bytePrice *= 2) {
        GrownTree grown = Grower{topics, toll, bytePrice}.grow(trials, 0);
        if (grown.bytes <= Tree::mostBytes) {
            grown.cost -= grown.bytes * (bytePrice - byteCost);
            return grown;
        }
    }
}

} // namespace meikyu::pc8001::pack
