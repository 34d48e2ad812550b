#include "core/play/proof/Passages.h"

#include <map>
#include <numeric>

namespace meikyu::proof {
namespace {

/// What one run of the rules costs, in the budget's units.
constexpr int workOfARun = 50;

/// Answers the rules from a list of choices, and notes what each answer takes for granted. Running
/// it again after `next` tries another way, until all have been tried.
class Trial : public Circumstances {
public:
    Trial(const Plot& plot, const Relevance& relevance) : plot_(plot), relevance_(relevance) {}

    /// Nothing if that way turns out not to be one.
    std::optional<Passage> run(Position from, std::optional<Direction> heading, Doors doors)
    {
        const Dungeon& dungeon = plot_.dungeon();
        const bool isPlain = doors == Doors::StayShut;
        passage_ = {.from = dungeon.indexOf(from),
                    .heading = heading,
                    .leavesDoorShut = isPlain,
                    .reliance = isPlain ? Reliance::Awkward : Reliance::Sure};
        uses_.clear();
        made_ = 0;
        isVoid_ = false;
        from.facing = heading.value_or(from.facing);
        const StepEnd end = takeStep(plot_, from,
                                     !heading  ? Move::Climb
                                     : isPlain ? Move::Forward
                                               : moveAhead(plot_, from, *this),
                                     *this);
        // A plain step that gets through, or changes nothing, adds nothing to the action key's.
        isVoid_ |= isPlain && (passage_.entered || finished().effects.empty());
        passage_.to = dungeon.indexOf(end.party);
        passage_.wins = end.isWon;
        // A step that is always blocked is not worth keeping.
        return isVoid_ || (passage_.isBlocked() && uses_.empty()) ? std::nullopt
                                                                  : std::optional(finished());
    }

    Passage useUp(int cell, int item)
    {
        passage_ = {.from = cell, .to = cell, .item = item, .reliance = Reliance::Awkward};
        uses_.clear();
        useOf(plot_.variableOfItem(item)).allowed &= aboveZero;
        add(plot_.variableOfItem(item), -1);
        return finished();
    }

    /// False once every way has been tried.
    bool next()
    {
        while (!choices_.empty() && ++choices_.back().taken == choices_.back().count)
            choices_.pop_back();
        return !choices_.empty();
    }

    bool isAtLeast(int variable, int least) override
    {
        Use& use = useOf(variable);
        ValueSet enough = 0;
        for (int value = 0; value <= maxHeld; ++value)
            enough |= ValueSet(int(use.now[value] >= least) << value);
        // It is a choice only if the answers so far leave both open.
        const bool mayHold = (use.allowed & enough) != 0;
        const bool mayFail = (use.allowed & ~enough) != 0;
        const bool holds = mayHold && mayFail ? choose(2) == 0 : mayHold;
        use.allowed &= holds ? enough : ValueSet(~enough);
        return holds;
    }

    void add(int variable, int amount) override
    {
        for (std::uint8_t& value : useOf(variable).now)
            value = std::uint8_t(std::clamp(value + amount, 0, plot_.mostOf(variable)));
    }

    int branchOf(const Command& command) override
    {
        const int branch = choose(int(command.branches.size()));
        passage_.answers.emplace_back(&command, branch);
        if (command.verb == Verb::Pay && branch > 0)
            passage_.reliance = std::max(passage_.reliance, Reliance::Awkward);
        return branch;
    }

    /// The party can always turn, so its facing is no part of a state.
    Direction spin() override { return Direction::North; }

    /// Picks a cell and then asks whether it suits, so that only its own flag comes into the guard.
    std::optional<Position> landing(int floor, const std::function<bool(Position)>& suits) override
    {
        const Dungeon& dungeon = plot_.dungeon();
        const auto cellAt = [&](int index) {
            return Position::at(dungeon.floor(floor).pointOf(index), floor);
        };
        const int index = choose(dungeon.cellsPerFloor() + 1);
        if (index < dungeon.cellsPerFloor()) {
            passage_.reliance = Reliance::Lucky;
            isVoid_ = !suits(cellAt(index));
            return cellAt(index);
        }
        // The last choice is that no cell suits.
        for (int each = 0; each < index && !isVoid_; ++each)
            isVoid_ = suits(cellAt(each));
        return std::nullopt;
    }

    bool meets(const Command& command) override { return relevance_.matters(command); }
    void noteScript(Spot /*spot*/, const Script& script) override
    {
        passage_.scripts.push_back(&script);
    }
    void noteEntered(Position cell) override { passage_.entered = plot_.dungeon().indexOf(cell); }

private:
    /// The values that a variable may have had before the step, and what each has become.
    struct Use {
        ValueSet allowed;
        std::array<std::uint8_t, maxHeld + 1> now;
    };
    struct Choice {
        int taken;
        int count;
    };

    /// Repeats the choices of the last run, as `next` left them, and then takes the first of each.
    int choose(int count)
    {
        if (made_ == choices_.size())
            choices_.push_back({0, count});
        return choices_[made_++].taken;
    }

    Use& useOf(int variable)
    {
        const auto [entry, isNew] =
            uses_.try_emplace(variable, Use{ValueSet((2 << plot_.mostOf(variable)) - 1), {}});
        if (isNew)
            std::ranges::iota(entry->second.now, 0);
        return entry->second;
    }

    /// The passage, with the guards and effects that its uses of the variables come to.
    Passage finished() const
    {
        Passage passage = passage_;
        for (const auto& [variable, use] : uses_) {
            const int most = plot_.mostOf(variable);
            const auto allows = [allowed = use.allowed](int value) {
                return (allowed >> value & 1) != 0;
            };
            // Every test is for a least value, and no change upsets their order, so those allowed
            // are a run.
            if (!allows(0) || !allows(most))
                passage.guards.push_back({variable, use.allowed, !allows(0), !allows(most)});
            const int least = std::countr_zero(use.allowed);
            Effect effect{variable, use.now, false, false, use.now[least] - least};
            for (int value = least; allows(value); ++value) {
                effect.raises |= use.now[value] > value;
                effect.lowers |= use.now[value] < value;
                if (effect.amount && use.now[value] != std::min(value + *effect.amount, most))
                    effect.amount.reset();
            }
            if (effect.raises || effect.lowers)
                passage.effects.push_back(effect);
        }
        return passage;
    }

    const Plot& plot_;
    const Relevance& relevance_;
    std::vector<Choice> choices_;
    std::size_t made_ = 0; ///< How many of the choices this run has come to.
    Passage passage_{};
    std::map<int, Use> uses_;
    bool isVoid_ = false; ///< This run gives no passage.
};

/// True if a script ahead may run before a closed door halts a plain step.
bool mayHaltAfterScript(const Plot& plot, Position from)
{
    const Dungeon& dungeon = plot.dungeon();
    const auto changes = [&](Spot spot) {
        const StoryEvent* event = plot.eventAt(spot);
        return event != nullptr && event->becomes;
    };
    const auto isClosed = [&](Kind kind) {
        return crossingOf(kind, from.facing).rule == PassRule::Open;
    };
    const auto mayBeClosed = [&](Spot spot) {
        return isClosed(dungeon.kind(spot))
            || (changes(spot) && isClosed(plot.eventAt(spot)->becomes->kind));
    };
    const Spot edge = dungeon.edgeAhead(from);
    const Spot cell = Spot::of(dungeon.wrapped(from.ahead()));
    // A door behind an edge that changes can be met late too.
    if (changes(edge))
        return mayBeClosed(edge) || mayBeClosed(cell);
    return changes(cell) && mayBeClosed(cell);
}

void addPassagesFrom(int cell, const Plot& plot, const Relevance& relevance,
                     std::vector<Passage>& passages, Budget& budget)
{
    Trial trial(plot, relevance);
    const auto add = [&](Passage passage) {
        // A vector that grows may hold room for twice its elements.
        budget.keep(2 * sizeof passage + passage.guards.size() * sizeof(Guard)
                    + passage.effects.size() * sizeof(Effect));
        passages.push_back(std::move(passage));
    };
    const Position from = plot.dungeon().positionOf(cell);
    const auto tryStep = [&](std::optional<Direction> heading, Doors doors) {
        do {
            budget.work(workOfARun);
            if (std::optional<Passage> passage = trial.run(from, heading, doors))
                add(std::move(*passage));
        } while (trial.next());
    };
    for (const Direction heading : allDirections) {
        tryStep(heading, Doors::AreOpened);
        if (mayHaltAfterScript(plot, from.turnedTo(heading)))
            tryStep(heading, Doors::StayShut);
    }
    tryStep({}, Doors::AreOpened);
    for (int item = 0; item < plot.story().items.size(); ++item) {
        if (plot.story().items[item].effect == Item::Effect::Heals
            && relevance.matters(plot.variableOfItem(item)))
            add(trial.useUp(cell, item));
    }
}

} // namespace

Passages::Passages(const Plot& plot, const Relevance& relevance, Budget& budget)
{
    const Dungeon& dungeon = plot.dungeon();
    // Several more tables will have an entry for each cell.
    constexpr int bytesPerCell = 128;
    budget.keep(std::size_t(bytesPerCell) * dungeon.cellCount());
    spans_.resize(dungeon.cellCount());

    std::vector<bool> isMet(dungeon.cellCount());
    std::vector<int> cells{dungeon.indexOf(dungeon.start())};
    isMet[cells.front()] = true;
    for (std::size_t next = 0; next < cells.size(); ++next) {
        const int cell = cells[next];
        const int first = int(all_.size());
        addPassagesFrom(cell, plot, relevance, all_, budget);
        spans_[cell] = {first, int(all_.size()) - first};
        for (const Passage& passage : from(cell)) {
            if (!passage.wins && !isMet[passage.to]) {
                isMet[passage.to] = true;
                cells.push_back(passage.to);
            }
        }
    }
}

std::optional<Passages::Walk> Passages::walk(const Variables& values, int start,
                                             const std::function<bool(int)>& isGoal,
                                             Reliance leastReliable) const
{
    Walk arrivals(spans_.size());
    std::vector<int> cells{start};
    for (std::size_t next = 0; next < cells.size(); ++next) {
        if (isGoal(cells[next])) {
            Walk steps;
            for (int cell = cells[next]; cell != start; cell = steps.back()->from)
                steps.push_back(arrivals[cell]);
            std::ranges::reverse(steps);
            return steps;
        }
        for (const Passage& passage : from(cells[next])) {
            const bool suits =
                passage.effects.empty() && !passage.wins && passage.reliance <= leastReliable;
            if (suits && passage.to != start && arrivals[passage.to] == nullptr
                && passage.isOpen(values)) {
                arrivals[passage.to] = &passage;
                cells.push_back(passage.to);
            }
        }
    }
    return std::nullopt;
}

} // namespace meikyu::proof
