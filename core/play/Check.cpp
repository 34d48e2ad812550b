#include "core/play/Check.h"

#include "core/play/checks/Checks.h"

namespace meikyu {

Findings& Findings::operator<<(const Finding& finding)
{
    if (listed_.size() < mostListed)
        listed_ << finding;
    else
        ++unlisted_;
    return *this;
}

QString Finding::where() const
{
    if (basicLine)
        return Tr::tr("BASIC line %1").arg(*basicLine);
    return isOfWholeStory ? Tr::tr("Story") : placeLabel(place);
}

QString Problem::text() const
{
    return QString("%1: %2: %3")
        .arg(where(), isError() ? Tr::tr("error") : Tr::tr("warning"), message());
}

QString Unlisted::text() const
{
    return Tr::tr("%1 more like this: %2").arg(count).arg(Tr::tr(check->message));
}

void Report::add(const Check& check, const Findings& findings)
{
    for (const Finding& finding : findings.listed())
        problems << Problem{finding, &check};
    if (findings.unlisted() > 0)
        unlisted << Unlisted{&check, findings.unlisted()};
    std::ranges::stable_partition(problems, &Problem::isError);
}

int Report::count(Severity severity) const
{
    int total = 0;
    for (const Problem& problem : problems)
        total += int(problem.check->severity == severity);
    for (const Unlisted& rest : unlisted)
        total += rest.check->severity == severity ? rest.count : 0;
    return total;
}

QString Report::summary() const
{
    const QString counts = Tr::tr("Errors: %1. Warnings: %2. Reachable cells: %3.")
                               .arg(count(Severity::Error))
                               .arg(count(Severity::Warning))
                               .arg(reachable);
    return proof && proof->verdict() == Proof::Verdict::Sound
             ? counts + '\n' + Tr::tr("Proved: the game can always be won.")
             : counts;
}

Report checkDungeon(const Dungeon& dungeon, Position start, const Progress& progress)
{
    std::shared_ptr<const Proof> proof;
    if (dungeon.story()) {
        Dungeon played = dungeon;
        played.setStart(start);
        proof = Proof::of(played, progress);
    }
    const Survey survey(dungeon, start, progress, proof.get());
    Report report{.reachable = survey.reachableCount(), .proof = proof};
    if (proof) {
        for (const Check* check : checks::ofStories)
            report.add(*check, check->find(survey));
    }
    for (const Check* check : checks::all) {
        progress.stopIfCancelled();
        report.add(*check, check->find(survey));
    }
    return report;
}

} // namespace meikyu
