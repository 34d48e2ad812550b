#include "core/play/Survey.h"

#include <numeric>

namespace meikyu {
namespace {

/// The party's steps. The nodes are the cells, by index, and then one for each floor, which stands
/// for being thrown by a random warp there.
Graph stepsIn(const Dungeon& dungeon, const Progress& progress)
{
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
            if (const Position cell = Position::at(point, floor); !isSolid(dungeon.kind(cell)))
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

} // namespace

Survey::Survey(const Dungeon& dungeon, Position start, Progress progress)
    : dungeon_(dungeon), start_(start), progress_(std::move(progress)),
      reachedOnFloor_(dungeon.floorCount()), reached_(dungeon.cellCount()),
      stood_(dungeon.cellCount())
{
    findReach();
    const Graph stepsBack = stepsIn(dungeon_, progress_).reversed(progress_);
    findWaysOut(stepsBack);
    findRisks(stepsBack);
}

int Survey::reachableCount() const
{
    return std::reduce(reachedOnFloor_.begin(), reachedOnFloor_.end());
}

void Survey::noteReached(Position cell)
{
    reachedOnFloor_[cell.floor] += int(!reaches(cell));
    reached_[dungeon_.indexOf(cell)] = true;
}

void Survey::findReach()
{
    const auto noteStood = [this](Position cell) {
        noteReached(cell);
        stood_[dungeon_.indexOf(cell)] = true;
    };
    if (!isSolid(dungeon_.kind(start_)))
        noteStood(start_);
    explore(dungeon_, start_, progress_, [&](const Link& link, int /*steps*/) {
        noteReached(link.entered);
        if (link.standing)
            noteStood(*link.standing);
        return true;
    });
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
