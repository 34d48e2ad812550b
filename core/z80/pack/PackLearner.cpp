#include "core/z80/pack/PackLearner.h"

#include "core/z80/pack/PackTree.h"

#include <algorithm>
#include <bitset>
#include <numeric>
#include <random>

namespace meikyu::z80::pack {
namespace {

using namespace clue;

constexpr qsizetype mostSamples = 32'000;
constexpr Cost spellingCost = 4 * bitCost;

/// How many of the clues that are most often right are considered for each place in a model.
constexpr int shortlistLength = 3;

/// The clues that are worth studying for a field.
struct Syllabus {
    std::vector<int> guesses; ///< Besides the numbers.
    Topics topics;
};

std::vector<Question> allPairsOf(std::initializer_list<std::vector<int>> groups)
{
    std::vector<Question> questions;
    for (const std::vector<int>& group : groups) {
        for (std::size_t second = 1; second < group.size(); ++second) {
            for (std::size_t first = 0; first < second; ++first)
                questions.push_back({group[first], group[second]});
        }
    }
    return questions;
}

Syllabus syllabusFor(Field field)
{
    switch (field) {
    case NorthEdge:
        return {{},
                {{Column, ColumnsLeft, Row, RowsLeft, left + north, left + west, up + north,
                  up + west, upRight + north, upRight + west, up + kind, left + kind},
                 allPairsOf({{up + north, up + west, upRight + west, left + north},
                             {left + pair, up + pair}})}};
    case WestEdge:
        return {{},
                {{Column, ColumnsLeft, Row, RowsLeft, here + north, left + north, left + west,
                  up + north, up + west, upRight + west, up + kind, left + kind},
                 allPairsOf({{here + north, left + north, left + west, up + west},
                             {left + pair, up + pair}})}};
    case CellKind:
        return {{LikelyZone, OtherZone, upRight + zone},
                {{Column, ColumnsLeft, Row, RowsLeft, Parity, LikelyZone, OtherZone, here + north,
                  here + west, left + kind, up + kind, upLeft + kind, upRight + kind},
                 allPairsOf({{LikelyZone, OtherZone, upRight + zone, left + zone},
                             {LikelyZone, left + kind, up + kind, upRight + kind},
                             {up + kind, upLeft + kind, left + kind}})}};
    default:
        return {{LikelyColour, OtherColour, FormerColour},
                {{Column, ColumnsLeft, Row, RowsLeft, LikelyColour, OtherColour, LikelyPair,
                  here + north, here + west, here + kind, left + kind, up + kind},
                 allPairsOf({{LikelyColour, OtherColour, FormerColour},
                             {LikelyPair, OtherPair, upRight + pair, left + pair},
                             {here + kind, left + kind, up + kind, upRight + kind}})}};
    }
}

/// A sample that the guesses so far have all missed.
struct Unsolved {
    const Sample* sample;
    std::bitset<numberCount> refused;

    int guessed(int index) const { return sample->clues[index]; }
    bool isSolvedBy(int index) const { return guessed(index) == sample->value; }
};

/// The clues that would solve the most samples, best first.
std::vector<int> shortlist(const std::vector<Unsolved>& unsolved, const Syllabus& syllabus)
{
    std::vector<int> indices(numberCount);
    std::ranges::iota(indices, 0);
    indices.insert(indices.end(), syllabus.guesses.begin(), syllabus.guesses.end());

    std::array<int, Count> hits{};
    for (const Unsolved& each : unsolved) {
        for (const int index : indices)
            hits[index] += each.isSolvedBy(index) ? 1 : 0;
    }
    std::ranges::stable_sort(indices, std::greater(), [&](int index) { return hits[index]; });
    indices.resize(shortlistLength);
    std::erase_if(indices, [&](int index) { return hits[index] == 0; });
    return indices;
}

/// A model in the making.
struct Draft {
    std::vector<Unsolved> unsolved;
    Model model;
    Cost cost = 0; ///< Of the guesses so far.

    Cost totalCost() const { return cost + Cost(unsolved.size()) * spellingCost; }
};

/// Adds a guess, unless that is dearer than spelling out what it solves.
bool tryGuess(Draft& draft, int index, const Syllabus& syllabus)
{
    std::vector<Trial> trials;
    for (const Unsolved& each : draft.unsolved) {
        if (!each.refused[each.guessed(index)])
            trials.push_back({&each.sample->clues, each.isSolvedBy(index)});
    }
    PricedTree grown = growTree(trials, syllabus.topics);
    const Cost cost = grown.cost + Guess::headerBytes * byteCost;
    if (cost >= std::ranges::count(trials, true, &Trial::hit) * spellingCost)
        return false;

    draft.model.push_back({index, std::move(grown.tree)});
    draft.cost += cost;
    std::erase_if(draft.unsolved, [&](const Unsolved& each) { return each.isSolvedBy(index); });
    for (Unsolved& each : draft.unsolved)
        each.refused.set(each.guessed(index));
    return true;
}

/// Keeps adding the first guess on the shortlist that pays.
void complete(Draft& draft, const Syllabus& syllabus)
{
    const auto add = [&](int index) { return tryGuess(draft, index, syllabus); };
    bool hasGrown = true;
    while (hasGrown)
        hasGrown = std::ranges::any_of(shortlist(draft.unsolved, syllabus), add);
}

/// The first guess matters most, so each on its shortlist is followed to the end.
Model learnModel(const std::vector<Sample>& samples, const Syllabus& syllabus)
{
    Draft blank;
    for (const Sample& sample : samples)
        blank.unsolved.push_back({&sample});

    Draft best = blank;
    for (const int index : shortlist(blank.unsolved, syllabus)) {
        Draft draft = blank;
        if (!tryGuess(draft, index, syllabus))
            continue;
        complete(draft, syllabus);
        if (draft.totalCost() < best.totalCost())
            best = std::move(draft);
    }
    return best.model;
}

} // namespace

Models learnModels(const QByteArrayList& floors, QSize size, const Progress& progress)
{
    const qsizetype cells = floors.size() * size.width() * size.height();
    std::array<std::vector<Sample>, FieldCount> samples;
    std::minstd_rand random; // The standard fixes its sequence.
    for (const QByteArray& floor : floors) {
        progress.stopIfCancelled();
        forEachSample(floor, size, [&](Field field, const Sample& sample) {
            if (qsizetype(random()) % cells < mostSamples)
                samples[field].push_back(sample);
        });
    }

    Models models;
    for (const Field field : allFields) {
        progress.report(field, FieldCount);
        models[field] = learnModel(samples[field], syllabusFor(field));
    }
    return models;
}

} // namespace meikyu::z80::pack
