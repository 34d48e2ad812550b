#pragma once

#include "core/model/Dungeon.h"

// The rules of movement. The preview, play mode, routes and checks all move by these functions.

namespace meikyu {

enum class Move : std::uint8_t { Forward, Back, Left, Right, TurnLeft, TurnRight, Open, Climb };

enum class Outcome : std::uint8_t {
    Turned,
    Walked,
    Climbed,
    Exited, ///< A ladder led out of the dungeon; the party stays on it.
    Blocked,
    DoorShut, ///< A closed door is in the way, and must be opened.
    NothingToDo,
};

enum class Doors : std::uint8_t { StayShut, AreOpened };

struct Step {
    Position to;
    Outcome outcome;

    bool moved() const { return outcome == Outcome::Walked || outcome == Outcome::Climbed; }
};

/// The direction in which a walking move goes.
Direction headingOf(Position from, Move move);

/// Where a step from `from` towards `heading` ends, before any warp.
inline Step walk(const Dungeon& dungeon, Position from, Direction heading, Doors doors)
{
    const PassRule rule = dungeon.passRule(from.turnedTo(heading));
    if (rule == PassRule::Stop)
        return {from, Outcome::Blocked};
    if (rule == PassRule::Open && doors == Doors::StayShut)
        return {from, Outcome::DoorShut};
    return {dungeon.wrapped(from.moved(heading)), Outcome::Walked};
}

/// Where `move` takes a party that stands at `from`.
Step step(const Dungeon& dungeon, Position from, Move move);

/// Where a party that has walked into `entered` comes to rest; nothing if a random warp throws it.
/// A fixed warp keeps the facing. Arriving by a ladder or a warp sets off no warp.
inline std::optional<Position> restingPlace(const Dungeon& dungeon, Position entered)
{
    if (!isWarp(dungeon.kind(entered)))
        return entered;
    return dungeon.event(entered).target.transform(
        [entered](Position target) { return target.turnedTo(entered.facing); });
}

/// The cells on which a random warp on this floor can land. With none, the party stays on the warp.
QList<Position> landingsOn(const Dungeon& dungeon, int floor);

/// What the action key does at `position`: opens the closed door ahead, or else climbs.
Move actionMove(const Dungeon& dungeon, Position position);

/// The cell at the other end of the ladder at `position`. It may be outside the dungeon.
Position ladderEnd(const Dungeon& dungeon, Position position);

/// What to tell the player about a step that went nowhere; empty for the others.
QString outcomeText(Outcome outcome);

} // namespace meikyu
