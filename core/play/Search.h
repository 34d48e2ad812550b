#pragma once

#include "core/base/Progress.h"
#include "core/play/Step.h"

#include <bit>
#include <vector>

// The party's possible steps as a graph, for routes, distances and the checks.

namespace meikyu {

/// A value for each cell of a dungeon.
template <typename Value>
class CellMap {
public:
    CellMap() = default;
    explicit CellMap(const Dungeon& dungeon, Value initial = {})
        : size_(dungeon.size()), values_(dungeon.cellCount(), initial)
    {}

    Value& operator[](Position cell) { return values_[indexOf(cell)]; }
    const Value& operator[](Position cell) const { return values_[indexOf(cell)]; }

private:
    int indexOf(Position cell) const
    {
        return cell.x + (cell.y + cell.floor * size_.height()) * size_.width();
    }

    QSize size_;
    std::vector<Value> values_;
};

/// One step that the party can make.
struct Link {
    Position from; ///< Turned the way of the step.
    Position entered;
    std::optional<Position> standing; ///< Where it leaves the party; nothing if a warp throws it.

    bool isClimb() const { return from.floor != entered.floor; }
};

/// Calls `visit(Link)` for each step from `from`. Closed doors can be opened. Every search gets
/// its steps here.
template <typename Visit>
void forEachLinkFrom(const Dungeon& dungeon, Position from, const Visit& visit)
{
    for (const Direction heading : allDirections) {
        const Position turned = from.turnedTo(heading);
        if (const Step walked = walk(dungeon, turned, heading, Doors::AreOpened); walked.moved())
            visit(Link{turned, walked.to, restingPlace(dungeon, walked.to)});
    }
    if (const Step climb = step(dungeon, from, Move::Climb); climb.moved())
        visit(Link{from, climb.to, climb.to});
}

/// Calls `visit(Position)` for each neighbour that has a step into `cell`, turned that way.
template <typename Visit>
void forEachWalkerInto(const Dungeon& dungeon, Position cell, const Visit& visit)
{
    for (const Direction heading : allDirections) {
        const Position from = dungeon.wrapped(cell.turnedTo(heading).back());
        if (!isSolid(dungeon.kind(from)) && walk(dungeon, from, heading, Doors::AreOpened).moved())
            visit(from);
    }
}

/// Takes the cells of `frontier` in turn, then those that they add, and so on.
/// `expand(cell, round, add)` calls `add(Position)` for each new cell; rounds count from 1.
template <typename Expand>
void spread(std::vector<Position> frontier, const Expand& expand)
{
    std::vector<Position> next;
    const auto add = [&](Position cell) { next.push_back(cell); };
    for (int round = 1; !frontier.empty(); ++round) {
        for (const Position cell : frontier)
            expand(cell, round, add);
        frontier.swap(next);
        next.clear();
    }
}

/// Calls `follow(link, steps)` for each step from each cell where the party can come to stand,
/// nearest first. It returns whether the party may take that step.
template <typename Follow>
void explore(const Dungeon& dungeon, Position start, const Progress& progress, const Follow& follow)
{
    CellMap<std::uint8_t> stood(dungeon);
    stood[start] = 1;
    spread({start}, [&](Position from, int steps, const auto& add) {
        progress.stopIfCancelled();
        forEachLinkFrom(dungeon, from, [&](const Link& link) {
            if (follow(link, steps) && link.standing
                && std::exchange(stood[*link.standing], 1) == 0)
                add(*link.standing);
        });
    });
}

} // namespace meikyu
