#include "core/play/story/StoryStep.h"

namespace meikyu {
namespace {

/// One step, while it is being made.
class Stepper {
public:
    Stepper(const Plot& plot, Position party, Circumstances& circumstances)
        : plot_(plot), dungeon_(plot.dungeon()), now_(circumstances), state_{party}
    {}

    StepEnd end() const { return state_; }

    void walk(Direction heading, Doors doors)
    {
        heading_ = heading;
        const Way way = wayTowards(heading);
        if (doors == Doors::StayShut && hasClosedDoor(way))
            return;
        if (!passes(way.edge, doors) || !passes(way.cell, doors))
            return;
        enter(way.cell.position());
        if (!isOver() && isWarp(kindAt(way.cell)))
            warp();
    }

    /// True if the action key steps forward, and false if it climbs.
    bool actsAhead() const
    {
        const Way way = wayTowards(state_.party.facing);
        return hasTouch(way.edge) || hasClosedDoor(way)
            || (ruleAt(way.edge, way.heading) != PassRule::Stop && hasTouch(way.cell));
    }

    void climb()
    {
        Position end = state_.party;
        end.floor += infoOf(kindAt(Spot::of(end))).climb;
        if (end != state_.party && isOpen(kindAt(Spot::of(end))))
            enter(end);
    }

private:
    /// What a step meets, in order.
    struct Way {
        Direction heading;
        Spot edge;
        Spot cell;
    };

    Way wayTowards(Direction heading) const
    {
        const Position from = state_.party.turnedTo(heading);
        return {heading, dungeon_.edgeAhead(from), Spot::of(dungeon_.wrapped(from.ahead()))};
    }

    Kind kindAt(Spot spot) const { return kindNow(plot_, spot, now_); }
    PassRule ruleAt(Spot spot, Direction heading) const
    {
        return crossingOf(kindAt(spot), heading).rule;
    }
    bool isOver() const { return hasGone_ || state_.isWon; }

    bool hasClosedDoor(const Way& way) const
    {
        const PassRule edge = ruleAt(way.edge, way.heading);
        return (edge == PassRule::Go ? ruleAt(way.cell, way.heading) : edge) == PassRule::Open;
    }

    bool hasTouch(Spot spot) const
    {
        const StoryEvent* event = plot_.eventAt(spot);
        return event && !event->touch.isEmpty();
    }

    /// Runs its `touch`, and then asks its rule.
    bool passes(Spot spot, Doors doors)
    {
        if (const StoryEvent* event = plot_.eventAt(spot);
            event && (!start(spot, event->touch) || isOver()))
            return false;
        const PassRule rule = ruleAt(spot, *heading_);
        return rule == PassRule::Go || (rule == PassRule::Open && doors == Doors::AreOpened);
    }

    void moveTo(Position cell) { state_.party = cell.turnedTo(state_.party.facing); }

    void enter(Position cell)
    {
        moveTo(cell);
        now_.noteEntered(cell);
        if (const StoryEvent* event = plot_.eventAt(Spot::of(cell)))
            start(Spot::of(cell), event->enter);
    }

    void warp()
    {
        if (const std::optional<Position> target = dungeon_.event(state_.party).target) {
            moveTo(*target);
            return;
        }
        const auto suits = [this](Position cell) { return isPlainFloor(kindAt(Spot::of(cell))); };
        moveTo(now_.landing(state_.party.floor, suits).value_or(state_.party));
    }

    bool start(Spot spot, const Script& script)
    {
        if (!script.isEmpty())
            now_.noteScript(spot, script);
        return run(script);
    }

    /// False if it met a `stop` or an `end`.
    bool run(const Script& script)
    {
        return std::ranges::all_of(script, [this](const Command& command) {
            return !now_.meets(command) || run(command);
        });
    }

    bool run(const Command& command)
    {
        const auto fork = [&](bool isFirst) {
            return run(command.branches[isFirst ? 0 : 1].script);
        };
        const int variable = plot_.variableOf(command).value_or(0);
        switch (command.verb) {
        case Verb::Ask:
        case Verb::Pay: return run(command.branches[now_.branchOf(command)].script);
        case Verb::IfHas: return fork(now_.isAtLeast(variable, command.number));
        case Verb::IfFlag: return fork(now_.isAtLeast(variable, 1));
        case Verb::IfHeading: return fork(heading_ == Direction(command.number));
        // Its flag is set only once its script has run to the end.
        case Verb::Once:
            if (!fork(!now_.isAtLeast(variable, 1)))
                return false;
            [[fallthrough]];
        case Verb::Set: now_.add(variable, 1); break;
        case Verb::Clear: now_.add(variable, -1); break;
        case Verb::Give: now_.add(variable, command.number); break;
        case Verb::Take: now_.add(variable, -command.number); break;
        case Verb::Turn: turn(Turn(command.number)); break;
        case Verb::Go:
            moveTo(command.place);
            hasGone_ = true;
            break;
        case Verb::End: state_.isWon = true; return false;
        case Verb::Stop: return false;
        case Verb::Say:
        case Verb::Gold:
        case Verb::Hurt:
        case Verb::Heal:
        case Verb::Fight: break;
        }
        return true;
    }

    void turn(Turn how)
    {
        Direction& facing = state_.party.facing;
        facing =
            how == Turn::Random ? now_.spin() : pointOf(how).value_or(clockwise(facing, int(how)));
    }

    const Plot& plot_;
    const Dungeon& dungeon_;
    Circumstances& now_;
    StepEnd state_;
    std::optional<Direction> heading_; ///< A climb has none.
    bool hasGone_ = false;
};

} // namespace

Kind kindNow(const Plot& plot, Spot spot, Circumstances& circumstances)
{
    const StoryEvent* event = plot.eventAt(spot);
    const bool hasChanged = event != nullptr && event->becomes
                         && circumstances.isAtLeast(plot.flagNamed(event->becomes->flag), 1);
    return hasChanged ? event->becomes->kind : plot.dungeon().kind(spot);
}

Move moveAhead(const Plot& plot, Position party, Circumstances& circumstances)
{
    return Stepper(plot, party, circumstances).actsAhead() ? Move::Open : Move::Forward;
}

StepEnd takeStep(const Plot& plot, Position party, Move move, Circumstances& circumstances)
{
    if (move == Move::TurnLeft || move == Move::TurnRight)
        return {step(plot.dungeon(), party, move).to};
    Stepper stepper(plot, party, circumstances);
    if (move == Move::Climb || (move == Move::Open && !stepper.actsAhead()))
        stepper.climb();
    else
        stepper.walk(headingOf(party, move),
                     move == Move::Open ? Doors::AreOpened : Doors::StayShut);
    return stepper.end();
}

} // namespace meikyu
