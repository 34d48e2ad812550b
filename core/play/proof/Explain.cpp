#include "core/play/proof/Explain.h"

#include "core/model/story/Uses.h"
#include "core/play/story/Ending.h"

#include <deque>
#include <map>

namespace meikyu {
namespace {

using proof::Effect;
using proof::Guard;
using proof::Passage;

/// The spot of the last command that a step runs, or else the cell that it leads to.
Position placeOf(const PathStep& step)
{
    return step.commands.isEmpty() ? step.to : step.commands.last().first.position();
}

bool runs(const PathStep& step, Verb verb)
{
    return std::ranges::any_of(step.commands,
                               [&](const auto& entry) { return entry.second->verb == verb; });
}

StoryState stateInTrap(const Proof& proof)
{
    StoryState state = StoryState::atStart(proof.plot());
    for (const PathStep& step : proof.pathToTrap())
        follow(proof.plot(), state, *step.passage);
    return state;
}

/// Empty if the step changes nothing that has a name.
QString changeThatTraps(const Proof& proof)
{
    const Plot& plot = proof.plot();
    const PathStep& step = proof.pathToTrap().last();
    const StoryState state = stateInTrap(proof);
    // What is lost says more than what is gained.
    std::vector<Effect> effects = step.passage->effects;
    std::ranges::stable_partition(effects, &Effect::lowers);
    for (const Effect& effect : effects) {
        const QString name = plot.nameOfVariable(effect.variable);
        if (name.isEmpty())
            continue;
        if (plot.isFlag(effect.variable))
            return effect.lowers ? Tr::tr("This clears the flag \"%1\"").arg(name)
                                 : Tr::tr("This sets the flag \"%1\"").arg(name);
        if (!effect.lowers)
            return Tr::tr("This gives %1").arg(name);
        const QString what =
            state.values[effect.variable] == 0 ? Tr::tr("the last %1").arg(name) : name;
        if (step.passage->item)
            return Tr::tr("Using it here spends %1").arg(what);
        const bool isDoor = plot.dungeon().passRule(step.from) == PassRule::Open;
        return isDoor ? Tr::tr("Opening this door spends %1").arg(what)
                      : Tr::tr("This takes %1").arg(what);
    }
    return {};
}

/// How far play gets: the passages that it takes, the cells that it stands on, and the values that
/// each variable has at some time.
struct Extent {
    std::vector<bool> passages;
    std::vector<bool> cells;
    std::vector<proof::ValueSet> values;

    Extent(const Proof& proof, const StoryState& start)
        : passages(proof.passages().all().size()), cells(proof.passages().cellCount())
    {
        cells[proof.plot().dungeon().indexOf(start.party)] = true;
        for (const int value : start.values)
            values.push_back(proof::ValueSet(1 << value));
    }

    bool meets(const Guard& guard) const { return (values[guard.variable] & guard.allowed) != 0; }

    void take(const Passage& passage, int index)
    {
        passages[index] = cells[passage.to] = true;
        // How many of an item can be gathered is not followed.
        for (const Effect& effect : passage.effects) {
            if (effect.raises)
                values[effect.variable] |= proof::aboveZero;
            if (effect.lowers)
                values[effect.variable] |= proof::onlyZero;
        }
    }
};

Extent extentOfAllPlay(const Proof& proof)
{
    Extent extent(proof, StoryState::atStart(proof.plot()));
    for (const Passage& passage : proof.passages().all()) {
        if (proof.isTaken(passage))
            extent.take(passage, proof.passages().indexOf(passage));
    }
    return extent;
}

/// At most this much can be done from the trap: it supposes that nothing is ever used up.
Extent extentFromTrap(const Proof& proof)
{
    Extent extent(proof, stateInTrap(proof));
    for (bool hasGrown = true; std::exchange(hasGrown, false);) {
        for (const Passage& passage : proof.passages().all()) {
            const int index = proof.passages().indexOf(passage);
            if (extent.passages[index] || !extent.cells[passage.from]
                || !std::ranges::all_of(passage.guards, std::bind_front(&Extent::meets, &extent)))
                continue;
            extent.take(passage, index);
            hasGrown = true;
        }
    }
    return extent;
}

/// The first passage beyond the extent, on a short way to an ending. Null if there is no such way
/// even with every door open.
const Passage* firstBeyond(const Extent& extent, const Proof& proof)
{
    // A passage that needs a `once` to have run, such as through a door that is unlocked already,
    // explains nothing.
    const auto needsItsOwnPast = [&](const Guard& guard) {
        return !extent.meets(guard) && proof.plot().nameOfVariable(guard.variable).isEmpty();
    };
    std::map<int, std::vector<const Passage*>> arrivals;
    std::deque<const Passage*> queue;
    for (const Passage& passage : proof.passages().all()) {
        if (std::ranges::any_of(passage.guards, needsItsOwnPast))
            continue;
        if (passage.wins)
            queue.push_back(&passage);
        else
            arrivals[passage.to].push_back(&passage);
    }
    // Backwards from the endings, to the first passage that play stands before and does not take.
    for (; !queue.empty(); queue.pop_front()) {
        const int from = queue.front()->from;
        if (extent.cells[from] && !extent.passages[proof.passages().indexOf(*queue.front())])
            return queue.front();
        std::ranges::move(std::exchange(arrivals[from], {}), std::back_inserter(queue));
    }
    return nullptr;
}

/// The cell that a passage steps towards.
Position placeOf(const Passage& passage, const Dungeon& dungeon)
{
    const Position from = dungeon.positionOf(passage.from);
    const Position ahead = passage.heading ? dungeon.wrapped(from.moved(*passage.heading)) : from;
    return dungeon.contains(ahead) ? ahead : from;
}

QString needOf(const Plot& plot, const Guard& guard)
{
    const QString name = plot.nameOfVariable(guard.variable);
    if (plot.isFlag(guard.variable))
        return guard.hasLeast ? Tr::tr("the flag \"%1\" set").arg(name)
                              : Tr::tr("the flag \"%1\" clear").arg(name);
    const int least = std::countr_zero(guard.allowed);
    return least == 0 ? Tr::tr("fewer of %1").arg(name)
         : least == 1 ? name
                      : QString("%1 ×%2").arg(name, QString::number(least));
}

/// Those of its guards that have names and pass `test`.
QStringList needsOf(const Plot& plot, const Passage& passage,
                    const std::function<bool(const Guard&)>& test)
{
    QStringList needs;
    for (const Guard& guard : passage.guards) {
        if (!plot.nameOfVariable(guard.variable).isEmpty() && test(guard))
            needs << needOf(plot, guard);
    }
    return needs;
}

/// Empty for a command that is not worth telling.
QString deedOf(const Plot& plot, const Command& command, const Passage& passage)
{
    const QString name = labelOf(plot.story(), {infoOf(command.verb).operand, command.text});
    const std::optional<int> variable = plot.variableOf(command);
    const bool counts = variable && passage.changes(*variable);
    switch (command.verb) {
    case Verb::Give: return counts ? Tr::tr("Get %1").arg(name) : QString();
    case Verb::Take: return counts ? Tr::tr("Use %1").arg(name) : QString();
    case Verb::Set: return counts ? Tr::tr("Set the flag \"%1\"").arg(name) : QString();
    case Verb::Clear: return counts ? Tr::tr("Clear the flag \"%1\"").arg(name) : QString();
    case Verb::Fight: return Tr::tr("Beat %1").arg(name);
    case Verb::Go: return Tr::tr("Go to %1").arg(placeLabel(command.place));
    case Verb::End: return Tr::tr("Win the game");
    case Verb::Ask:
    case Verb::Pay: break;
    default: return {};
    }
    const std::optional<int> answer = passage.answerTo(command);
    if (!answer)
        return {};
    if (command.verb == Verb::Ask)
        return Tr::tr("Answer \"%1\"").arg(command.branches[*answer].label);
    return *answer == 0 ? Tr::tr("Pay %1 gold").arg(command.number)
                        : Tr::tr("Have less than %1 gold").arg(command.number);
}

} // namespace

QString stepThatTraps(const Proof& proof)
{
    const PathStep& step = proof.pathToTrap().last();
    if (step.isLucky())
        return Tr::tr("This warp can throw the party to %1").arg(placeLabel(step.to));
    if (runs(step, Verb::Go) || step.passage->firstStop() != step.passage->to)
        return Tr::tr("This takes the party to %1").arg(placeLabel(step.to));
    if (QString change = changeThatTraps(proof); !change.isEmpty())
        return change;
    return Tr::tr("The step from %1 to %2 cannot be undone")
        .arg(placeLabel(step.from), placeLabel(step.to));
}

QString whatIsLackedInTrap(const Proof& proof)
{
    const Extent extent = extentFromTrap(proof);
    const Passage* blocked = firstBeyond(extent, proof);
    const QStringList lacks =
        blocked != nullptr
            ? needsOf(proof.plot(), *blocked, std::not_fn(std::bind_front(&Extent::meets, &extent)))
            : QStringList();
    return lacks.isEmpty()
             ? QString()
             : Tr::tr("The way on at %1 needs %2")
                   .arg(placeLabel(placeOf(*blocked, proof.plot().dungeon())), lacks.join(", "));
}

Position placeOfTrap(const Proof& proof)
{
    const PathStep& step = proof.pathToTrap().last();
    return step.commands.isEmpty() ? proof.plot().dungeon().positionOf(step.passage->firstStop())
                                   : placeOf(step);
}

Obstacle obstacleOf(const Proof& proof)
{
    const Plot& plot = proof.plot();
    const Dungeon& dungeon = plot.dungeon();
    const Extent extent = extentOfAllPlay(proof);
    const Passage* blocked = firstBeyond(extent, proof);
    if (blocked == nullptr)
        return {endingOf(dungeon).value_or(Position()),
                Tr::tr("no way leads to this ending, even with every door open")};

    // What no play ever gets is the cause. Failing that, it is having all of them at once.
    const QStringList lacks =
        needsOf(plot, *blocked, [&](const Guard& guard) { return !extent.meets(guard); });
    const QStringList needs = needsOf(plot, *blocked, [](const Guard&) { return true; });
    if (needs.isEmpty())
        return {dungeon.positionOf(blocked->from), Tr::tr("no play gets any further than here")};
    return {
        placeOf(*blocked, dungeon),
        lacks.isEmpty()
            ? Tr::tr("the way on from here needs %1, which the party never has when it comes here")
                  .arg(needs.join(", "))
            : Tr::tr("the way on from here needs %1, which the party cannot get")
                  .arg(lacks.join(", "))};
}

QList<Milestone> walkthroughOf(const Proof& proof, const Path& path)
{
    const Plot& plot = proof.plot();
    QList<Milestone> milestones;
    QSet<int> passed;
    for (int index = 0; index < path.size(); ++index) {
        const PathStep& step = path[index];
        const Passage& passage = *step.passage;
        QStringList deeds;
        for (const auto& [spot, command] : step.commands)
            deeds << deedOf(plot, *command, passage);
        deeds.removeAll(QString());
        if (passage.item)
            deeds << Tr::tr("Use %1").arg(plot.story().items[*passage.item].name);
        else if (!passage.heading)
            deeds.prepend(
                Tr::tr("Climb to %1")
                    .arg(floorLabel(plot.dungeon().positionOf(passage.firstStop()).floor)));
        else if (passage.entered && passage.entered != passage.to && !runs(step, Verb::Go))
            deeds << Tr::tr("Warp to %1").arg(placeLabel(step.to));

        // A door that keeps its key is told the first time only.
        const QStringList keys = needsOf(plot, passage, [&](const Guard& guard) {
            return guard.hasLeast && !plot.isFlag(guard.variable) && passage.effects.empty();
        });
        if (!keys.isEmpty() && !passed.contains(passage.to)) {
            passed << passage.to;
            deeds.prepend(Tr::tr("Pass with %1").arg(keys.join(", ")));
        }
        if (!deeds.isEmpty())
            milestones << Milestone{
                index, passage.heading && !step.commands.isEmpty() ? placeOf(step) : step.from,
                deeds.join("; ")};
    }
    return milestones;
}

} // namespace meikyu
