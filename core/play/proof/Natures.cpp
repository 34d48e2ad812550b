#include "core/play/proof/Natures.h"

namespace meikyu::proof {
namespace {

using Exit = Districts::Exit;

bool runs(const Passage& passage, const Script* script)
{
    return std::ranges::contains(passage.scripts, script);
}

/// The search takes each gift as soon as it can, where a player may take it later or never. That
/// loses no ending if having the gift closes no step that matters. A variable is welcome if more
/// of it is never worse, and a gift adds only to such. The sorting has three parts:
///
/// 1. `note` keeps a variable welcome only if no lever sets it, and its changes give the same
///    result in any order.
/// 2. `doubtVariables` withdraws the welcome from any on which some step sets an upper limit.
/// 3. `noteWhatCloses` finds which changes could bar the way to a gift. A step that makes one, or
///    that cannot be walked back from, is risky, and the proof tries leaving the gifts before it.
///
/// Doubt is always safe: it makes fewer gifts and more risks, and so only a larger search.
class Sorter {
public:
    Sorter(const Plot& plot, const Districts& districts, const Undoing& undoing,
           const std::vector<bool>& crowded)
        : plot_(plot), districts_(districts), undoing_(undoing), traits_(districts.exits().size()),
          variables_(plot.variableCount())
    {
        for (std::size_t variable = 0; variable < variables_.size(); ++variable)
            variables_[variable].isWelcome = !crowded[variable];
        for (const Exit& exit : districts.exits()) {
            if (undoing.isPossible(*exit.passage))
                note(exit);
        }
        // Each variable that is doubted unmakes the gifts of it, which may cast doubt on others.
        while (doubtVariables())
            continue;
        for (const Exit* exit : possible_)
            noteWhatCloses(*exit);
    }

    Nature natureOf(const Exit& exit) const
    {
        const Passage& passage = *exit.passage;
        const Traits& traits = traitsOf(exit);
        if (!traits.isPossible)
            return Nature::Impossible;
        if (passage.isFree() && traits.walksBack)
            return Nature::Stroll;
        if (isGift(exit))
            return Nature::Gift;
        const bool closesAWay = std::ranges::any_of(passage.effects, [this](const Effect& effect) {
            const Variable& variable = variables_[effect.variable];
            return variable.isToggled || (effect.raises && variable.risingCloses)
                || (effect.lowers && variable.fallingCloses);
        });
        return passage.wins || traits.isToggle || isOnlyWayOn(exit)
                    || (traits.walksBack && !closesAWay)
                 ? Nature::Harmless
                 : Nature::Risky;
    }

private:
    struct Traits {
        bool isPossible = false;
        bool walksBack = false;
        bool isToggle = false;
        bool isIdle = false;
    };
    struct Variable {
        bool isWelcome = true; ///< More of it is never worse.
        bool isToggled = false;
        const Passage* setter = nullptr; ///< The last that was found to change it.
        bool settersAgree = true;        ///< All that change it do just the same.
        // Whether a change could close a way to a gift.
        bool risingCloses = false;
        bool fallingCloses = false;
    };

    const Traits& traitsOf(const Exit& exit) const { return traits_[districts_.indexOf(exit)]; }

    void note(const Exit& exit)
    {
        const Passage& passage = *exit.passage;
        possible_.push_back(&exit);
        Traits& traits = traits_[districts_.indexOf(exit)];
        const bool walksBack = !passage.wins && undoing_.canWalkBack(exit);
        traits = {true, walksBack, !passage.wins && undoing_.isToggle(exit),
                  isIdle(exit, walksBack)};
        // Nothing comes after the ending, so what that changes is of no account.
        if (passage.wins)
            return;
        for (const Effect& effect : passage.effects) {
            Variable& variable = variables_[effect.variable];
            variable.isToggled |= traits.isToggle;
            // Where the same is added or taken whatever is held, the order of the changes is free.
            variable.isWelcome &= !traits.isToggle && effect.amount
                               && !(plot_.isFlag(effect.variable) && effect.lowers);
            variable.settersAgree &=
                variable.setter == nullptr || variable.setter->effects == passage.effects;
            variable.setter = &passage;
        }
    }

    /// True if the passage leads to a dead end, from which the party can only come straight back,
    /// by scripts that it has run already.
    bool leadsToANook(const Passage& passage) const
    {
        const Passages& passages = districts_.passages();
        // Every way to the cell runs it, and the party does not start there.
        const auto hasBeenRun = [&](const Script* script) {
            return passage.from != plot_.dungeon().indexOf(plot_.dungeon().start())
                && std::ranges::all_of(passages.all(), [&](const Passage& arrival) {
                       return arrival.to != passage.from || arrival.from == passage.from
                           || runs(arrival, script);
                   });
        };
        return passage.entered == passage.to
            && std::ranges::all_of(passages.from(passage.to), [&](const Passage& way) {
                   if (way.item || !undoing_.isPossible(way))
                       return true;
                   return way.isFree() && (way.to == passage.from || way.to == way.from)
                       && way.firstStop() == way.to && std::ranges::all_of(way.scripts, hasBeenRun);
               });
    }

    /// True if missing the exit is no loss: it gets nowhere, and its step reaches as much however
    /// it goes. Such is a locked door, to a party with no key.
    bool isIdle(const Exit& exit, bool walksBack) const
    {
        const Passage& passage = *exit.passage;
        if (!passage.effects.empty() || passage.wins || passage.guards.empty()
            || (exit.to != exit.from && !(walksBack && leadsToANook(passage))))
            return false;
        return std::ranges::all_of(
            districts_.passages().from(passage.from), [&](const Passage& other) {
                const auto runsToo = [&](const Script* script) { return runs(other, script); };
                const bool entersToo = !passage.entered || other.entered == passage.entered
                                    || districts_.of(*passage.entered) == exit.from;
                return !other.isSameStepAs(passage)
                    || (entersToo && std::ranges::all_of(passage.scripts, runsToo));
            });
    }

    /// True for a step that changes nothing and is all that the party can do, as off a lever in a
    /// dead end. Every way to a gift begins with it.
    bool isOnlyWayOn(const Exit& exit) const
    {
        return exit.passage->isFree()
            && std::ranges::all_of(districts_.exitsOf(exit.from), [&](const Exit& other) {
                   return &other == &exit || !traitsOf(other).isPossible || other.passage->item
                       || (other.to == other.from && other.passage->isFree());
               });
    }

    bool isGift(const Exit& exit) const
    {
        const Passage& passage = *exit.passage;
        return traitsOf(exit).walksBack && passage.reliance == Reliance::Sure
            && !passage.effects.empty()
            && std::ranges::all_of(passage.effects, [this](const Effect& effect) {
                   return !effect.lowers && variables_[effect.variable].isWelcome;
               });
    }

    /// More is worse if some step needs less. A gift that needs its own flag clear, as a chest
    /// does, is no such step, since whatever set the flag gave the same. True if it found any.
    bool doubtVariables()
    {
        bool hasDoubted = false;
        for (const Exit* exit : possible_) {
            for (const Guard& guard : exit->passage->guards) {
                Variable& variable = variables_[guard.variable];
                if (!guard.hasMost || !variable.isWelcome || traitsOf(*exit).isIdle)
                    continue;
                const bool setsIt =
                    plot_.isFlag(guard.variable) && exit->passage->changes(guard.variable);
                variable.isWelcome = setsIt && variable.settersAgree && isGift(*exit);
                hasDoubted |= !variable.isWelcome;
            }
        }
        return hasDoubted;
    }

    /// The ways to gifts are made of steps that change nothing, levers, and other gifts.
    void noteWhatCloses(const Exit& exit)
    {
        const Passage& passage = *exit.passage;
        const bool onlyToggles = std::ranges::all_of(passage.effects, [this](const Effect& effect) {
            return variables_[effect.variable].isToggled;
        });
        if (passage.wins || traitsOf(exit).isIdle || !(onlyToggles || isGift(exit)))
            return;
        for (const Guard& guard : passage.guards) {
            variables_[guard.variable].risingCloses |= guard.hasMost;
            variables_[guard.variable].fallingCloses |= guard.hasLeast;
        }
    }

    const Plot& plot_;
    const Districts& districts_;
    const Undoing& undoing_;
    std::vector<const Exit*> possible_;
    std::vector<Traits> traits_;
    std::vector<Variable> variables_;
};

} // namespace

std::vector<Nature> naturesOf(const Plot& plot, const Districts& districts, const Undoing& undoing,
                              const std::vector<bool>& crowded)
{
    const Sorter sorter(plot, districts, undoing, crowded);
    std::vector<Nature> natures;
    for (const Exit& exit : districts.exits())
        natures.push_back(sorter.natureOf(exit));
    return natures;
}

} // namespace meikyu::proof
