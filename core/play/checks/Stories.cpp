#include "core/play/checks/Checks.h"
#include "core/play/proof/Explain.h"

#include <map>

namespace meikyu::checks {
namespace {

using Verdict = Proof::Verdict;

Findings onlyIf(bool holds, const std::function<Finding()>& make)
{
    return holds ? Findings() << make() : Findings();
}

Findings findNoEnding(const Survey& survey)
{
    return onlyIf(survey.hasEnding() && survey.proof()->verdict() == Verdict::NoEnding, [&] {
        const auto [place, text] = obstacleOf(*survey.proof());
        return Finding{.place = place, .detail = Tr::tr("The game cannot be won: %1").arg(text)};
    });
}

Findings findSoftLock(const Survey& survey)
{
    const Proof& proof = *survey.proof();
    return onlyIf(proof.verdict() == Verdict::SoftLock, [&] {
        QString detail = Tr::tr("A player can get stuck: %1.").arg(stepThatTraps(proof));
        if (const QString lack = whatIsLackedInTrap(proof); !lack.isEmpty())
            detail += ' ' + lack;
        return Finding{.place = placeOfTrap(proof), .detail = detail, .hasPath = true};
    });
}

Findings findUnproved(const Survey& survey)
{
    return onlyIf(survey.proof()->verdict() == Verdict::Unproved, [&] {
        return Finding{
            .place = survey.start(),
            .detail =
                survey.proof()->winningPath()
                    ? Tr::tr(
                          "The game can be won, but it has too many states to prove that no player gets stuck")
                    : QString()};
    });
}

Findings findNoEndWritten(const Survey& survey)
{
    return onlyIf(!survey.hasEnding(), [&] { return Finding{.isOfWholeStory = true}; });
}

/// The events with a script that no play runs: those that would end the game or give something, or
/// the others.
Findings findUnrun(const Survey& survey, bool areVital)
{
    const Proof& proof = *survey.proof();
    if (!proof.knowsReach())
        return {};
    QSet<const Script*> run;
    for (const proof::Passage& passage : proof.passages().all()) {
        if (proof.isTaken(passage))
            run += QSet<const Script*>(passage.scripts.begin(), passage.scripts.end());
    }
    Findings findings;
    proof.plot().dungeon().forEachStoryEvent([&](Spot spot, const StoryEvent& event) {
        const StoryEvent unrun{run.contains(&event.touch) ? Script() : event.touch,
                               run.contains(&event.enter) ? Script() : event.enter};
        if (!unrun.isEmpty() && (unrun.has(Verb::End) || unrun.has(Verb::Give)) == areVital)
            findings << Finding{spot.position()};
    });
    return findings;
}

Findings findNeverGiven(const Survey& survey)
{
    const Plot& plot = survey.proof()->plot();
    std::map<int, Spot> tested;
    std::vector<bool> isGiven(plot.variableCount());
    plot.dungeon().forEachStoryEvent([&](Spot spot, const StoryEvent& event) {
        event.forEachCommand([&](const Command& command) {
            if (command.verb == Verb::IfHas || command.verb == Verb::IfFlag)
                tested.try_emplace(*plot.variableOf(command), spot);
            else if (command.verb == Verb::Give || command.verb == Verb::Set)
                isGiven[*plot.variableOf(command)] = true;
        });
        if (event.becomes)
            tested.try_emplace(plot.flagNamed(event.becomes->flag), spot);
    });
    Findings findings;
    for (const auto& [variable, spot] : tested) {
        const QString form = plot.isFlag(variable)
                               ? Tr::tr("The flag \"%1\" is tested here, but no script sets it")
                               : Tr::tr("%1 is tested here, but no script gives it");
        if (!isGiven[variable])
            findings << Finding{.place = spot.position(),
                                .detail = form.arg(plot.nameOfVariable(variable))};
    }
    return findings;
}

constexpr const char* neverRun = QT_TRANSLATE_NOOP("Tr", "No play runs this script");

} // namespace

const Check noEnding{"no-ending", Severity::Error,
                     QT_TRANSLATE_NOOP("Tr", "The game cannot be won"), findNoEnding};
const Check softLock{"soft-lock", Severity::Error,
                     QT_TRANSLATE_NOOP("Tr", "A player can get stuck"), findSoftLock};
const Check vitalEventOutOfReach{"event-unreachable", Severity::Error, neverRun,
                                 [](const Survey& survey) { return findUnrun(survey, true); }};
const Check eventOutOfReach{"event-unreachable", Severity::Warning, neverRun,
                            [](const Survey& survey) { return findUnrun(survey, false); }};
const Check unproved{
    "unproved", Severity::Warning,
    QT_TRANSLATE_NOOP("Tr", "The story has too many states to prove that it can be won"),
    findUnproved};
const Check noEndWritten{"no-end-written", Severity::Warning,
                         QT_TRANSLATE_NOOP("Tr", "The story has no ending yet"), findNoEndWritten};
const Check neverGiven{"never-given", Severity::Warning,
                       QT_TRANSLATE_NOOP("Tr", "This is tested, but never given"), findNeverGiven};

} // namespace meikyu::checks
