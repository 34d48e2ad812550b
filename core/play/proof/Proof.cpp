#include "core/play/proof/Proof.h"

#include "core/play/proof/StateSearch.h"

namespace meikyu {

using namespace proof;

namespace {

/// To a question that does not matter, the answer that does least.
int mildestBranchOf(const Command& command)
{
    if (command.verb == Verb::Pay)
        return 0;
    return int(std::ranges::min_element(command.branches, {},
                                        [](const Branch& branch) { return branch.script.size(); })
               - command.branches.begin());
}

} // namespace

Move moveOf(const Passage& passage, const Plot& plot, const StoryState& state)
{
    if (!passage.heading)
        return Move::Climb;
    return passage.leavesDoorShut ? Move::Forward : moveAhead(plot, state);
}

PathStep follow(const Plot& plot, StoryState& state, const Passage& passage,
                const std::function<int(const Command&)>& choose)
{
    state.party.facing = passage.heading.value_or(state.party.facing);
    PathStep step{&passage, state.party};
    const Fate fate{
        .branch =
            [&](const Command& command) {
                const std::optional<int> answer = passage.answerTo(command);
                const int branch = answer ? *answer
                                 : choose ? choose(command)
                                          : mildestBranchOf(command);
                if (command.verb == Verb::Ask)
                    step.choices << branch + 1;
                return branch;
            },
        .facing = [&] { return state.party.facing; },
        .landing = [&](const QList<Position>&) { return plot.dungeon().positionOf(passage.to); },
        .witness = [&](Spot spot,
                       const Command& command) { step.commands.emplace_back(spot, &command); }};
    if (passage.item)
        state.values = passage.applied(state.values);
    else
        takeStep(plot, state, moveOf(passage, plot, state), fate);
    step.to = state.party;
    return step;
}

class Proof::Prover {
public:
    Prover(Proof& proof, Budget& budget)
        : proof_(proof), plot_(proof.plot_), budget_(budget),
          passages_(proof.passages_.emplace(plot_, proof.relevance_, budget)),
          districts_(passages_, plot_.dungeon().indexOf(plot_.dungeon().start()), budget),
          undoing_(plot_, districts_, budget), crowded_(plot_.variableCount()),
          natures_(naturesOf(plot_, districts_, undoing_, crowded_)),
          bytesOfTables_(budget.bytesKept())
    {}

    Verdict prove()
    {
        // Taking every gift at once finds every ending and every cell, and any trap that it finds
        // is real.
        const StateSearch eager = search({});
        noteReach(eager);
        if (!proof_.winningPath_)
            return Verdict::NoEnding;
        if (findsTrap(eager))
            return Verdict::SoftLock;
        // It misses only the traps of a player who leaves a gift behind, which takes a risky step.
        const std::vector<bool> leadsToRisk = districtsBeforeRisksOf(eager);
        std::vector<const Exit*> gifts;
        for (const Exit& exit : districts_.exits()) {
            if (natureOf(exit) == Nature::Gift && leadsToRisk[exit.from])
                gifts.push_back(&exit);
        }
        if (gifts.empty())
            return Verdict::Sound;
        return findsTrapLeavingOneOf(gifts) || findsTrap(search(gifts)) ? Verdict::SoftLock
                                                                        : Verdict::Sound;
    }

private:
    using Exit = Districts::Exit;

    Nature natureOf(const Exit& exit) const { return natures_[districts_.indexOf(exit)]; }

    /// Most such traps take leaving only one gift, which is far quicker to try than leaving any of
    /// many.
    bool findsTrapLeavingOneOf(std::vector<const Exit*> gifts)
    {
        while (!gifts.empty()) {
            // A chest is one gift from whichever side it is entered.
            const auto others = std::ranges::stable_partition(
                gifts, [effects = gifts.front()->passage->effects](const Exit* exit) {
                    return exit->passage->effects == effects;
                });
            if (findsTrap(search({gifts.begin(), others.begin()})))
                return true;
            gifts.erase(gifts.begin(), others.begin());
        }
        return false;
    }

    /// The `optionalGifts` are steps like any other, which a player may leave. It searches again
    /// for as long as it finds more items that crowd the bag.
    StateSearch search(const std::vector<const Exit*>& optionalGifts)
    {
        for (;;) {
            budget_.releaseDownTo(bytesOfTables_);
            std::vector<Nature> natures = natures_;
            for (const Exit* gift : optionalGifts) {
                if (natureOf(*gift) == Nature::Gift)
                    natures[districts_.indexOf(*gift)] = Nature::Harmless;
            }
            StateSearch states(plot_, districts_, natures);
            try {
                states.run(budget_);
            } catch (const OutOfBudget&) {
                noteWin(states);
                throw;
            }
            // Any way that it has found is real, even if the search must be made again.
            noteWin(states);
            if (!noteCrowded(states))
                return states;
            natures_ = naturesOf(plot_, districts_, undoing_, crowded_);
        }
    }

    /// True if it has found another item that was wrongly taken as always welcome.
    bool noteCrowded(const StateSearch& states)
    {
        const std::vector<bool> before = crowded_;
        for (const Exit& exit : districts_.exits()) {
            for (const Effect& effect : exit.passage->effects) {
                if (effect.lowers && states.overflowed()[effect.variable])
                    crowded_[effect.variable] = true;
            }
        }
        return crowded_ != before;
    }

    void noteWin(const StateSearch& states)
    {
        proof_.stateCount_ += states.stateCount();
        if (const std::optional<StateSearch::Way> way =
                proof_.winningPath_ ? std::nullopt : states.wayToWin())
            proof_.winningPath_ = pathAlong(*way);
    }

    bool findsTrap(const StateSearch& states)
    {
        const std::optional<StateSearch::Way> way = states.wayToBeStuck();
        if (way)
            proof_.pathToTrap_ = pathAlong(*way);
        return way.has_value();
    }

    std::vector<bool> districtsBeforeRisksOf(const StateSearch& states) const
    {
        Graph ways;
        std::vector<int> risky;
        for (int district = 0; district < districts_.count(); ++district) {
            ways.addNode();
            for (const Exit& exit : districts_.exitsOf(district)) {
                if (natureOf(exit) != Nature::Impossible && !exit.passage->wins)
                    ways.addLink(exit.to);
                if (natureOf(exit) == Nature::Risky && states.wasTaken(exit))
                    risky.push_back(district);
            }
        }
        return ways.reversed().reachedFrom(risky);
    }

    void noteReach(const StateSearch& states)
    {
        std::vector<int>& stages = proof_.stages_;
        for (int cell = 0; cell < passages_.cellCount(); ++cell)
            stages.push_back(districts_.of(cell) < 0 ? -1 : states.stageOf(districts_.of(cell)));
        for (const Passage& passage : passages_.all())
            proof_.isTaken_.push_back(districts_.isInner(passage) && stages[passage.from] >= 0);
        for (const Exit& exit : districts_.exits())
            proof_.isTaken_[passages_.indexOf(*exit.passage)] = states.wasTaken(exit);
        // The party does not come to rest on a warp, or on the ending.
        for (const Passage& passage : passages_.all()) {
            for (const int cell : {passage.firstStop(), passage.to}) {
                if (proof_.isTaken(passage) && stages[cell] < 0)
                    stages[cell] = stages[passage.from];
            }
        }
        proof_.knowsReach_ = true;
    }

    /// The exits, with the walks between them.
    Path pathAlong(const StateSearch::Way& way) const
    {
        Path path;
        StoryState state = StoryState::atStart(plot_);
        for (const Passage* exit : way) {
            Passages::Walk walk = passages_
                                      .walk(state.values, plot_.dungeon().indexOf(state.party),
                                            [&](int cell) { return cell == exit->from; })
                                      .value();
            walk.push_back(exit);
            for (const Passage* passage : walk)
                path << follow(plot_, state, *passage);
        }
        return path;
    }

    Proof& proof_;
    const Plot& plot_;
    Budget& budget_;
    const Passages& passages_;
    Districts districts_;
    Undoing undoing_;
    std::vector<bool> crowded_; ///< By variable: see naturesOf.
    std::vector<Nature> natures_;
    std::size_t bytesOfTables_; ///< What is kept from one search to the next.
};

std::shared_ptr<const Proof> Proof::of(const Dungeon& dungeon, const Progress& progress)
{
    return std::make_shared<const Proof>(dungeon, progress);
}

Proof::Proof(const Dungeon& dungeon, const Progress& progress) : plot_(dungeon)
{
    Budget budget(progress);
    try {
        verdict_ = Prover(*this, budget).prove();
    } catch (const OutOfBudget&) {
        verdict_ = Verdict::Unproved;
    }
}

std::optional<int> Proof::stageOf(Position cell) const
{
    const int stage = stages_[plot_.dungeon().indexOf(cell)];
    return stage < 0 ? std::nullopt : std::optional(stage);
}

} // namespace meikyu
