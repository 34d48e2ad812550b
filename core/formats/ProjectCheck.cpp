#include "core/formats/ProjectCheck.h"

#include "core/base/Error.h"
#include "core/formats/Files.h"
#include "core/formats/Write.h"
#include "core/formats/basic/ProgramCheck.h"
#include "core/formats/basic/ProgramText.h"
#include "core/game/GameBlock.h"

namespace meikyu {
namespace {

const Check pastMemory{.id = "memory",
                       .severity = Severity::Warning,
                       .message =
                           QT_TRANSLATE_NOOP("Tr", "The map does not fit the PC-8001's memory"),
                       .remedy = QT_TRANSLATE_NOOP("Tr", "Move to an address that fits")};

const Check storyText{.id = "story-text",
                      .severity = Severity::Error,
                      .message = QT_TRANSLATE_NOOP("Tr", "The PC-8001 cannot show this")};
const Check gameTooLarge{.id = "game-too-large",
                         .severity = Severity::Error,
                         .message =
                             QT_TRANSLATE_NOOP("Tr", "The game does not fit the PC-8001's memory")};

void addProblemsOfGame(Report& report, const Dungeon& dungeon, const Progress& progress)
{
    QString misfit;
    try {
        const GameBlock block = gameBlockOf(dungeon, progress);
        report.add(storyText, block.faults);
        misfit = block.fits() ? QString() : block.misfit();
    } catch (const Error& error) {
        misfit = error.text();
    }
    if (!misfit.isEmpty())
        report.add(gameTooLarge, Findings() << Finding{.detail = misfit, .isOfWholeStory = true});
}

/// True for a target that is written, and has an address to mind.
bool loadsAtAnAddress(const Target& target, const Dungeon& dungeon)
{
    return target.isKnown() && engineOf(target, dungeon) != GameEngine::Z80;
}

/// Throws an Error if the export cannot be made far enough to measure it.
pc8001::Load loadOf(const Dungeon& dungeon, const Target& target, const Progress& progress)
{
    return formatNamed(target.format).load(exportOf(dungeon, target, progress));
}

/// The cell to blame: the first that passes the end of free memory, or else the very first.
Position firstCellPast(const Dungeon& dungeon, const Target& target, const pc8001::Load& load)
{
    const bool isWholeImage = !target.packed && !target.onlyFloor;
    if (!isWholeImage || load.last() <= pc8001::lastFreeAddress)
        return {.floor = target.onlyFloor.value_or(0)};
    return dungeon.positionOf(
        std::clamp(pc8001::lastFreeAddress + 1 - load.address, 0, dungeon.cellCount() - 1));
}

Findings findMisfits(const Project& project, const Progress& progress)
{
    const QList<Target> targets =
        project.targets.isEmpty() && !project.dungeon.story() ? QList{Target()} : project.targets;
    Findings findings;
    for (const Target& target : targets) {
        if (!loadsAtAnAddress(target, project.dungeon))
            continue;
        Finding finding;
        try {
            const pc8001::Load load = loadOf(project.dungeon, target, progress);
            finding = {.place = firstCellPast(project.dungeon, target, load),
                       .detail = pc8001::misfitOf(load)};
        } catch (const Error& error) {
            finding.detail = error.text();
        }
        if (finding.detail.isEmpty())
            continue;
        if (targets.size() > 1)
            finding.detail.prepend(target.title() + ": ");
        findings << finding;
    }
    return findings;
}

Target movedToFit(const Dungeon& dungeon, Target target)
{
    pc8001::Load load = loadOf(dungeon, target, {});
    if (!pc8001::misfitOf(load).isEmpty())
        target.address = load.address = pc8001::addressThatFits(load).value_or(load.address);
    pc8001::checkFits(load);
    return target;
}

} // namespace

Report checkProject(const Project& project, Position start, const Progress& progress)
{
    Report report = checkDungeon(project.dungeon, start, progress);
    report.add(pastMemory, findMisfits(project, progress));
    const auto usesEngine = [&](const Target& target) {
        return target.isKnown() && !loadsAtAnAddress(target, project.dungeon);
    };
    if (project.dungeon.story() || std::ranges::any_of(project.targets, usesEngine))
        addProblemsOfGame(report, project.dungeon, progress);
    QStringList checked{QString()};
    for (const Target& target : project.targets) {
        if (checked.contains(target.programPath))
            continue;
        checked << target.programPath;
        try {
            addProblemsOfProgram(report, target.programPath, target.programEncoding);
        } catch (const Error&) {
            // The check of memory has said why it cannot be read.
            continue;
        }
    }
    return report;
}

void addProblemsOfProgram(Report& report, const QString& path, const QString& encoding)
{
    const Report found = checkProgram(readProgram({readFile(path), path, {.encoding = encoding}}));
    report.problems += found.problems;
    report.unlisted += found.unlisted;
    std::ranges::stable_partition(report.problems, &Problem::isError);
}

void mend(Project& project, const Problem& problem)
{
    if (problem.check != &pastMemory) {
        problem.check->mend(project.dungeon, problem);
        return;
    }
    if (project.targets.isEmpty())
        project.targets << Target();
    for (Target& target : project.targets) {
        if (loadsAtAnAddress(target, project.dungeon))
            target = movedToFit(project.dungeon, target);
    }
}

} // namespace meikyu
