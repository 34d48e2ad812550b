#include "core/play/proof/Explain.h"

#include "core/model/story/Uses.h"

#include <deque>
#include <map>

namespace meikyu {
namespace {

using proof::Effect;
using proof::Guard;
using proof::Passage;

/// The spot whose script does most in a step, or else the cell that it leads to.
Position placeOf(const PathStep& step)
{
    return step.commands.isEmpty() ? step.to : step.commands.last().first.position();
}

bool runs(const PathStep& step, Verb verb)
{
    return std::ranges::any_of(step.commands,
                               [&](const auto& entry) { return entry.second->verb == verb; });
}

/// Empty if the step changes nothing that has a name.
QString changeThatTraps(const Proof& proof)
{
    const Plot& plot = proof.plot();
    const PathStep& step = proof.pathToTrap().last();
    StoryState state = StoryState::atStart(plot);
    for (const PathStep& each : proof.pathToTrap())
        follow(plot, state, *each.passage);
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

/// The variables that some play raises above 0.
std::vector<bool> everRaised(const Proof& proof)
{
    std::vector<bool> raised(proof.plot().variableCount());
    for (const Passage& passage : proof.passages().all()) {
        for (const Effect& effect : passage.effects)
            raised[effect.variable] =
                raised[effect.variable] || (effect.raises && proof.isTaken(passage));
    }
    return raised;
}

/// The first passage that no play takes, on a short way to an ending. Null if there is no such way
/// even with every door open.
const Passage* firstUntaken(const Proof& proof)
{
    const Plot& plot = proof.plot();
    const std::vector<Passage>& passages = proof.passages().all();
    const std::vector<bool> raised = everRaised(proof);
    // Going through a door that is open already explains nothing.
    const auto needsItsOwnPast = [&](const Guard& guard) {
        return guard.hasLeast && !raised[guard.variable]
            && plot.nameOfVariable(guard.variable).isEmpty();
    };
    std::map<int, std::vector<const Passage*>> arrivals;
    std::deque<const Passage*> queue;
    for (const Passage& passage : passages) {
        if (std::ranges::any_of(passage.guards, needsItsOwnPast))
            continue;
        if (passage.wins)
            queue.push_back(&passage);
        else
            arrivals[passage.to].push_back(&passage);
    }
    for (; !queue.empty(); queue.pop_front()) {
        const int from = queue.front()->from;
        if (proof.stageOf(plot.dungeon().positionOf(from)) && !proof.isTaken(*queue.front()))
            return queue.front();
        std::ranges::move(std::exchange(arrivals[from], {}), std::back_inserter(queue));
    }
    return nullptr;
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

QString deedOf(const Plot& plot, const Command& command, const Passage& passage)
{
    const QString name = labelOf(plot.story(), {infoOf(command.verb).operand, command.text});
    const std::optional<int> variable = plot.variableOf(command);
    const bool counts =
        variable && std::ranges::count(passage.effects, *variable, &Effect::variable) > 0;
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
    const auto answer =
        std::ranges::find(passage.answers, &command, &std::pair<const Command*, int>::first);
    if (answer == passage.answers.end())
        return {};
    if (command.verb == Verb::Ask)
        return Tr::tr("Answer \"%1\"").arg(command.branches[answer->second].label);
    return answer->second == 0 ? Tr::tr("Pay %1 gold").arg(command.number)
                               : Tr::tr("Have less than %1 gold").arg(command.number);
}

} // namespace

QString stepThatTraps(const Proof& proof)
{
    const PathStep& step = proof.pathToTrap().last();
    if (QString change = changeThatTraps(proof); !change.isEmpty())
        return change;
    if (step.isLucky())
        return Tr::tr("This warp can throw the party to %1").arg(placeLabel(step.to));
    if (runs(step, Verb::Go) || step.passage->entered != step.passage->to)
        return Tr::tr("This takes the party to %1").arg(placeLabel(step.to));
    return Tr::tr("The step from %1 to %2 cannot be undone")
        .arg(placeLabel(step.from), placeLabel(step.to));
}

Position placeOfTrap(const Proof& proof)
{
    const PathStep& step = proof.pathToTrap().last();
    return step.commands.isEmpty()
             ? proof.plot().dungeon().positionOf(step.passage->entered.value_or(step.passage->to))
             : placeOf(step);
}

Obstacle obstacleOf(const Proof& proof)
{
    const Plot& plot = proof.plot();
    const Dungeon& dungeon = plot.dungeon();
    const Passage* blocked = firstUntaken(proof);
    if (blocked == nullptr) {
        Position ending;
        dungeon.forEachStoryEvent([&](Spot spot, const StoryEvent& event) {
            ending = event.has(Verb::End) ? spot.position() : ending;
        });
        return {ending, Tr::tr("no way leads to this ending, even with every door open")};
    }

    // What no play ever gets is the cause. Failing that, it is having all of them at once.
    const std::vector<bool> raised = everRaised(proof);
    QStringList needs;
    QStringList lacks;
    for (const Guard& guard : blocked->guards) {
        if (!plot.nameOfVariable(guard.variable).isEmpty())
            (guard.hasLeast && !raised[guard.variable] ? lacks : needs) << needOf(plot, guard);
    }
    const Position from = dungeon.positionOf(blocked->from);
    const Position place = blocked->heading ? dungeon.wrapped(from.moved(*blocked->heading)) : from;
    if (lacks.isEmpty() && needs.isEmpty())
        return {from, Tr::tr("no play gets any further than here")};
    return {
        dungeon.contains(place) ? place : from,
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
                    .arg(floorLabel(
                        plot.dungeon().positionOf(passage.entered.value_or(passage.to)).floor)));
        else if (passage.entered && passage.entered != passage.to && !runs(step, Verb::Go))
            deeds << Tr::tr("Warp to %1").arg(placeLabel(step.to));

        // A door that keeps its key is told the first time only.
        QStringList keys;
        for (const Guard& guard : passage.guards) {
            if (guard.hasLeast && !plot.isFlag(guard.variable) && passage.effects.empty())
                keys << needOf(plot, guard);
        }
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
