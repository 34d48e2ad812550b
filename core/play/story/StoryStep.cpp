#include "core/play/story/StoryStep.h"

namespace meikyu {
namespace {

/// One step, while it is being made.
class Stepper {
public:
    Stepper(const Plot& plot, StoryState& state, const Fate& fate)
        : plot_(plot), dungeon_(plot.dungeon()), state_(state), fate_(fate)
    {}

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

    void act()
    {
        const Way way = wayTowards(state_.party.facing);
        if (hasClosedDoor(way) || hasTouch(way.edge)
            || (ruleAt(way.edge, way.heading) != PassRule::Stop && hasTouch(way.cell)))
            walk(way.heading, Doors::AreOpened);
        else
            climb();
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

    Kind kindAt(Spot spot) const { return kindNow(plot_, state_, spot); }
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
            event && (!run(event->touch) || isOver()))
            return false;
        const PassRule rule = ruleAt(spot, *heading_);
        return rule == PassRule::Go || (rule == PassRule::Open && doors == Doors::AreOpened);
    }

    void moveTo(Position cell) { state_.party = cell.turnedTo(state_.party.facing); }

    void enter(Position cell)
    {
        moveTo(cell);
        if (const StoryEvent* event = plot_.eventAt(Spot::of(cell)))
            run(event->enter);
    }

    void warp()
    {
        if (const std::optional<Position> target = dungeon_.event(state_.party).target) {
            moveTo(*target);
            return;
        }
        QList<Position> landings;
        forEachPoint(dungeon_.rect(), [&, floor = state_.party.floor](QPoint point) {
            if (isPlainFloor(kindAt({floor, point})))
                landings << Position::at(point, floor);
        });
        if (!landings.isEmpty())
            moveTo(fate_.landing(landings));
    }

    /// False if it met a `stop` or an `end`.
    bool run(const Script& script)
    {
        return std::ranges::all_of(script, [this](const Command& command) { return run(command); });
    }

    bool run(const Command& command)
    {
        const auto fork = [&](bool isFirst) {
            return run(command.branches[isFirst ? 0 : 1].script);
        };
        const auto flag = [&] { return state_.flags[plot_.subjectOf(command)]; };
        const auto held = [&]() -> std::uint8_t& { return state_.bag[plot_.subjectOf(command)]; };
        switch (command.verb) {
        case Verb::Ask:
        case Verb::Pay: return run(command.branches[fate_.branch(command)].script);
        case Verb::IfHas: return fork(held() >= command.number);
        case Verb::IfFlag: return fork(flag());
        case Verb::IfHeading: return fork(heading_ == Direction(command.number));
        case Verb::Once:
            if (!fork(!flag()))
                return false;
            flag() = true;
            break;
        case Verb::Give: held() = std::uint8_t(std::min(held() + command.number, maxHeld)); break;
        case Verb::Take: held() = std::uint8_t(std::max(held() - command.number, 0)); break;
        case Verb::Set: flag() = true; break;
        case Verb::Clear: flag() = false; break;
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
        facing = how == Turn::Random ? fate_.facing()
                                     : pointOf(how).value_or(clockwise(facing, int(how)));
    }

    const Plot& plot_;
    const Dungeon& dungeon_;
    StoryState& state_;
    const Fate& fate_;
    std::optional<Direction> heading_; ///< A climb has none.
    bool hasGone_ = false;
};

} // namespace

StoryState StoryState::atStart(const Plot& plot)
{
    return {plot.dungeon().start(), std::vector<bool>(plot.flags().size()),
            std::vector<std::uint8_t>(plot.story().items.size())};
}

Kind kindNow(const Plot& plot, const StoryState& state, Spot spot)
{
    const StoryEvent* event = plot.eventAt(spot);
    const bool hasChanged =
        event && event->becomes && state.flags[plot.flagNamed(event->becomes->flag)];
    return hasChanged ? event->becomes->kind : plot.dungeon().kind(spot);
}

void takeStep(const Plot& plot, StoryState& state, Move move, const Fate& fate)
{
    Stepper stepper(plot, state, fate);
    switch (move) {
    case Move::TurnLeft:
    case Move::TurnRight: state.party = step(plot.dungeon(), state.party, move).to; break;
    case Move::Open: stepper.act(); break;
    case Move::Climb: stepper.climb(); break;
    default: stepper.walk(headingOf(state.party, move), Doors::StayShut);
    }
}

} // namespace meikyu
