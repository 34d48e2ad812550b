#include "core/pc8001/PackLearner.h"

#include <algorithm>
#include <bitset>
#include <numeric>
#include <optional>
#include <random>

namespace meikyu::pc8001::pack {
namespace {

using namespace clue;

constexpr qsizetype mostSamples = 32'000;
constexpr Cost spellingCost = 4 * bitCost;

/// How many of the clues that are most often right are tried for each place in a model.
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
        return {{left + north},
                {{Column, ColumnsLeft, Row, RowsLeft, left + north, left + west, up + north,
                  up + west, upRight + north, upRight + west, up + kind, left + kind},
                 allPairsOf({{up + north, up + west, upRight + west, left + north},
                             {left + pair, up + pair}})}};
    case WestEdge:
        return {{up + west},
                {{Column, ColumnsLeft, Row, RowsLeft, here + north, left + north, left + west,
                  up + north, up + west, upRight + west, up + kind, left + kind},
                 allPairsOf({{here + north, left + north, left + west, up + west},
                             {left + pair, up + pair}})}};
    case CellKind:
        return {{LikelyZone, OtherZone, upRight + zone, left + kind, up + kind},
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
    std::iota(indices.begin(), indices.end(), 0);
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

/// The first guess on the shortlist that is cheaper than spelling out what it solves.
std::optional<Guess> nextGuess(const std::vector<Unsolved>& unsolved, const Syllabus& syllabus,
                               Cost toll)
{
    for (const int index : shortlist(unsolved, syllabus)) {
        std::vector<Trial> trials;
        for (const Unsolved& each : unsolved) {
            if (!each.refused[each.guessed(index)])
                trials.push_back({&each.sample->clues, each.isSolvedBy(index)});
        }
        const Cost saving = std::ranges::count(trials, true, &Trial::hit) * spellingCost;
        GrownTree grown = growTree(trials, syllabus.topics, toll);
        if (grown.cost + Guess::headerBytes * byteCost < saving)
            return Guess{index, std::move(grown.tree)};
    }
    return {};
}

Model learnModel(const std::vector<Sample>& samples, const Syllabus& syllabus, Cost toll)
{
    std::vector<Unsolved> unsolved;
    unsolved.reserve(samples.size());
    for (const Sample& sample : samples)
        unsolved.push_back({&sample});

    Model model;
    while (std::optional<Guess> guess = nextGuess(unsolved, syllabus, toll)) {
        const int index = guess->clue;
        std::erase_if(unsolved, [&](const Unsolved& each) { return each.isSolvedBy(index); });
        for (Unsolved& each : unsolved)
            each.refused.set(each.guessed(index));
        model.push_back(std::move(*guess));
    }
    return model;
}

} // namespace

Learner::Learner(const QByteArrayList& floors, QSize size)
{
    const qsizetype cells = floors.size() * size.width() * size.height();
    std::minstd_rand random; // The standard fixes its sequence.
    for (const QByteArray& floor : floors) {
        forEachSample(floor, size, [&](Field field, const Sample& sample) {
            if (qsizetype(random()) % cells < mostSamples)
                samples_[field].push_back(sample);
        });
    }
}

Models Learner::models(Cost toll) const
{
    Models models;
    for (const Field field : {NorthEdge, WestEdge, CellKind, CellColour})
        models[field] = learnModel(samples_[field], syllabusFor(field), toll);
    return models;
}

} // namespace meikyu::pc8001::pack
