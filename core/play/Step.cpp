#include "core/play/Step.h"

namespace meikyu {
namespace {

Step climb(const Dungeon& dungeon, Position from)
{
    if (!isLadder(dungeon.kind(from)))
        return {from, Outcome::NothingToDo};
    const Position end = ladderEnd(dungeon, from);
    if (!dungeon.contains(end))
        return {from, Outcome::Exited};
    return isOpen(dungeon.kind(end)) ? Step{end, Outcome::Climbed} : Step{from, Outcome::Blocked};
}

} // namespace

Direction headingOf(Position from, Move move)
{
    switch (move) {
    case Move::Back: return from.turnedBack().facing;
    case Move::Left: return from.turnedLeft().facing;
    case Move::Right: return from.turnedRight().facing;
    default: return from.facing;
    }
}

Step step(const Dungeon& dungeon, Position from, Move move)
{
    switch (move) {
    case Move::Forward:
    case Move::Back:
    case Move::Left:
    case Move::Right: return walk(dungeon, from, headingOf(from, move), Doors::StayShut);
    case Move::TurnLeft: return {from.turnedLeft(), Outcome::Turned};
    case Move::TurnRight: return {from.turnedRight(), Outcome::Turned};
    case Move::Climb: return climb(dungeon, from);
    case Move::Open: break;
    }
    if (dungeon.passRule(from) != PassRule::Open)
        return {from, Outcome::NothingToDo};
    return walk(dungeon, from, from.facing, Doors::AreOpened);
}

QList<Position> landingsOn(const Dungeon& dungeon, int floor)
{
    return cellsOn(dungeon, floor, isPlainFloor);
}

Move actionMove(const Dungeon& dungeon, Position position)
{
    return dungeon.passRule(position) == PassRule::Open ? Move::Open : Move::Climb;
}

Position ladderEnd(const Dungeon& dungeon, Position position)
{
    return Position::at(position.point(), position.floor + infoOf(dungeon.kind(position)).climb,
                        position.facing);
}

QString outcomeText(Outcome outcome)
{
    switch (outcome) {
    case Outcome::Exited: return Tr::tr("This ladder leads out of the dungeon.");
    case Outcome::Blocked: return Tr::tr("Ouch! The way is blocked.");
    case Outcome::DoorShut: return Tr::tr("The door is closed. Enter opens it.");
    case Outcome::NothingToDo: return Tr::tr("There is no closed door ahead and no ladder here.");
    default: return {};
    }
}

} // namespace meikyu
