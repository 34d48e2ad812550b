#include "core/play/Survey.h"

#include "core/play/story/Ending.h"

#include <QSet>

#include <numeric>

namespace meikyu {
namespace {

/// The cells where the party can be put without a step, and so even inside a wall.
QSet<int> arrivalsIn(const Dungeon& dungeon, Position start)
{
    QSet<int> cells{dungeon.indexOf(start)};
    dungeon.forEachEvent([&](Position, const Event& event) {
        if (event.target)
            cells << dungeon.indexOf(*event.target);
    });
    return cells;
}

/// The party's steps. The nodes are the cells, by index, and then one for each floor, which stands
/// for being thrown by a random warp there.
Graph stepsIn(const Dungeon& dungeon, Position start, const Progress& progress)
{
    const QSet<int> arrivals = arrivalsIn(dungeon, start);
    Graph graph;
    QMap<int, QList<Position>> landings; // For the floors that have a random warp.
    const auto nodeAfter = [&](const Link& link) {
        const int floor = link.entered.floor;
        if (link.standing)
            return dungeon.indexOf(*link.standing);
        if (!landings.contains(floor))
            landings[floor] = landingsOn(dungeon, floor);
        return landings[floor].isEmpty() ? dungeon.indexOf(link.entered)
                                         : dungeon.cellCount() + floor;
    };
    for (int floor = 0; floor < dungeon.floorCount(); ++floor) {
        progress.stopIfCancelled();
        forEachPoint(dungeon.rect(), [&](QPoint point) {
            graph.addNode();
            const Position cell = Position::at(point, floor);
            if (!isSolid(dungeon.kind(cell)) || arrivals.contains(dungeon.indexOf(cell)))
                forEachLinkFrom(dungeon, cell,
                                [&](const Link& link) { graph.addLink(nodeAfter(link)); });
        });
    }
    for (int floor = 0; floor < dungeon.floorCount(); ++floor) {
        graph.addNode();
        for (const Position cell : landings.take(floor))
            graph.addLink(dungeon.indexOf(cell));
    }
    return graph;
}

/// The steps that some play of a story takes.
Graph stepsIn(const Proof& proof)
{
    Graph graph;
    for (int cell = 0; cell < proof.passages().cellCount(); ++cell) {
        graph.addNode();
        for (const proof::Passage& passage : proof.passages().from(cell)) {
            if (proof.isTaken(passage))
                graph.addLink(passage.to);
        }
    }
    return graph;
}

} // namespace

Survey::Survey(const Dungeon& dungeon, Position start, Progress progress, const Proof* proof)
    : dungeon_(dungeon), start_(start), progress_(std::move(progress)), proof_(proof),
      hasEnding_(endingOf(dungeon).has_value()), reachedOnFloor_(dungeon.floorCount())
{
    const Graph steps = proof_ != nullptr && proof_->knowsReach()
                          ? stepsIn(*proof_)
                          : stepsIn(dungeon_, start_, progress_);
    findReach(steps);
    if (proof_ != nullptr)
        takeReachFromProof();
    for (int floor = 0; floor < dungeon_.floorCount(); ++floor) {
        const auto first = reached_.begin() + floor * dungeon_.cellsPerFloor();
        reachedOnFloor_[floor] = int(std::count(first, first + dungeon_.cellsPerFloor(), true));
    }
    const Graph stepsBack = steps.reversed(progress_);
    findWaysOut(stepsBack);
    findRisks(stepsBack);
}

int Survey::reachableCount() const
{
    return std::reduce(reachedOnFloor_.begin(), reachedOnFloor_.end());
}

void Survey::findReach(const Graph& steps)
{
    const int cellCount = dungeon_.cellCount();
    stood_ = steps.reachedFrom({dungeon_.indexOf(start_)}, progress_,
                               [=](int node) { return node < cellCount; });
    stood_[dungeon_.indexOf(start_)] = !isSolid(dungeon_.kind(start_));

    reached_ = stood_;
    forEachCell(
        dungeon_, [](Cell cell) { return isWarp(cell.kind()); },
        [&](Position warp) {
            forEachWalkerInto(dungeon_, warp, [&](Position from) {
                if (standsOn(from))
                    reached_[dungeon_.indexOf(warp)] = true;
            });
        });
}

void Survey::takeReachFromProof()
{
    // Where the proof has not found out, nothing is called out of reach.
    for (int index = 0; index < dungeon_.cellCount(); ++index) {
        const Position cell = dungeon_.positionOf(index);
        reached_[index] = proof_->knowsReach() ? proof_->stageOf(cell).has_value()
                                               : !isSolid(dungeon_.kind(cell));
    }
}

void Survey::findWaysOut(const Graph& stepsBack)
{
    std::vector<int> goals{dungeon_.indexOf(start_)};
    forEachCell(
        dungeon_, [](Cell cell) { return isLadder(cell.kind()); },
        [&](Position ladder) {
            if (step(dungeon_, ladder, Move::Climb).outcome == Outcome::Exited)
                goals.push_back(dungeon_.indexOf(ladder));
        });
    wayOut_ = stepsBack.reachedFrom(std::move(goals), progress_);
}

void Survey::findRisks(const Graph& stepsBack)
{
    std::vector<int> traps;
    forEachCell(
        dungeon_, [](Cell cell) { return !isSolid(cell.kind()); },
        [&](Position cell) {
            if (!hasWayOut(cell))
                traps.push_back(dungeon_.indexOf(cell));
        });
    risky_ = stepsBack.reachedFrom(std::move(traps), progress_, [this](int node) {
        return node < dungeon_.cellCount() && !stood_[node];
    });
}

} // namespace meikyu
