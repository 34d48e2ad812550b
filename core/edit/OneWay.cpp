#include "core/edit/OneWay.h"

namespace meikyu {
namespace {

/// What is ahead: 2 for solid wall, 1 for the other kinds of wall, and 0 for the rest.
int solidity(const Dungeon& dungeon, Position position)
{
    const auto of = [](Kind kind) {
        return isSolid(kind) ? 2 : int(!isOpen(kind) && !isDoor(kind));
    };
    return std::max(of(dungeon.edge(position)), of(dungeon.kind(position.ahead())));
}

} // namespace

std::optional<Direction> wayThrough(const Dungeon& dungeon, Position cell)
{
    const Kind kind = dungeon.kind(cell);
    if (!isOneWay(kind))
        return std::nullopt;
    const auto flanking = [&](Direction axis) {
        return std::min(solidity(dungeon, cell.turnedTo(axis).turnedLeft()),
                        solidity(dungeon, cell.turnedTo(axis).turnedRight()));
    };
    const int eastward = flanking(Direction::East);
    const int southward = flanking(Direction::South);
    if (eastward == southward)
        return std::nullopt;
    const Direction axis = eastward > southward ? Direction::East : Direction::South;
    return crossingOf(kind, axis).rule == PassRule::Stop ? opposite(axis) : axis;
}

Kind kindAfterTurn(Kind kind, Direction before, Direction after)
{
    return crossingOf(kind, before) == crossingOf(kind, after) ? kind : reversed(kind);
}

Kind pointing(Kind kind, Direction heading)
{
    return crossingOf(kind, heading).rule == PassRule::Stop ? reversed(kind) : kind;
}

} // namespace meikyu
