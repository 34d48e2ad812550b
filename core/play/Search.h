#pragma once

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

    const Value& at(int index) const { return values_[index]; }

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

/// Calls `visit(Link)` for each step from `from`. Closed doors can be opened.
template <typename Visit>
void forEachLinkFrom(const Dungeon& dungeon, Position from, const Visit& visit)
{
    // All four are asked before any is followed, which spares the processor a guess at each.
    const auto isWay = [&](Direction heading) {
        return unsigned(dungeon.passRule(from.turnedTo(heading)) != PassRule::Stop) << int(heading);
    };
    using enum Direction;
    for (unsigned ways = isWay(North) | isWay(East) | isWay(South) | isWay(West); ways != 0;
         ways &= ways - 1) {
        const Position turned = from.turnedTo(Direction(std::countr_zero(ways)));
        const Position entered = dungeon.wrapped(turned.ahead());
        visit(Link{turned, entered, restingPlace(dungeon, entered)});
    }
    if (!isLadder(dungeon.kind(from)))
        return;
    if (const Step climb = step(dungeon, from, Move::Climb); climb.moved())
        visit(Link{from, climb.to, climb.to});
}

/// Calls `visit(Position)` for each cell from which the party can walk into `cell`.
template <typename Visit>
void forEachWalkerInto(const Dungeon& dungeon, Position cell, const Visit& visit)
{
    for (const Direction heading : allDirections) {
        const Position from = dungeon.wrapped(cell.turnedTo(heading).back());
        if (dungeon.kind(from) != Kind::Wall && dungeon.passRule(from) != PassRule::Stop)
            visit(from);
    }
}

/// Calls `visit(Position)` for each ladder that the party can climb to `cell`.
template <typename Visit>
void forEachClimberInto(const Dungeon& dungeon, Position cell, const Visit& visit)
{
    if (!isOpen(dungeon.kind(cell)))
        return;
    if (dungeon.kind(cell.up()) == Kind::LadderDown)
        visit(cell.up());
    if (dungeon.kind(cell.down()) == Kind::LadderUp)
        visit(cell.down());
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
void explore(const Dungeon& dungeon, Position start, const Follow& follow)
{
    CellMap<std::uint8_t> stood(dungeon);
    stood[start] = 1;
    spread({start}, [&](Position from, int steps, const auto& add) {
        forEachLinkFrom(dungeon, from, [&](const Link& link) {
            if (follow(link, steps) && link.standing
                && std::exchange(stood[*link.standing], 1) == 0)
                add(*link.standing);
        });
    });
}

} // namespace meikyu
