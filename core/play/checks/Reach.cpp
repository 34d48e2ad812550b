#include "core/play/checks/Checks.h"
#include "core/play/checks/Finders.h"

// What the party cannot get to. One cause gives one problem: nothing is reported on a floor that is
// wholly out of reach, or anywhere when the start is in a wall.

namespace meikyu::checks {
namespace {

bool startsInWall(const Survey& survey)
{
    return isSolid(survey.dungeon().kind(survey.start()));
}

Findings findStartInWall(const Survey& survey)
{
    Findings findings;
    if (startsInWall(survey))
        findings << Finding{survey.start()};
    return findings;
}

Findings findFloors(const Survey& survey)
{
    Findings findings;
    for (int floor = 0; floor < survey.dungeon().floorCount() && !startsInWall(survey); ++floor) {
        if (survey.reachesFloor(floor))
            continue;
        const QList<Position> cells =
            cellsOn(survey.dungeon(), floor, isLadder) + cellsOn(survey.dungeon(), floor, isOpen);
        findings << Finding{cells.value(0, {.floor = floor})};
    }
    return findings;
}

auto sealedOff(const Survey& survey)
{
    return [&survey, startIsSound = !startsInWall(survey)](Position cell) {
        return !survey.reaches(cell) && survey.reachesFloor(cell.floor) && startIsSound;
    };
}

Findings findChests(const Survey& survey)
{
    return findCells(survey, [](Cell cell) { return isChest(cell.kind()); }, sealedOff(survey));
}

Findings findLadders(const Survey& survey)
{
    return findCells(survey, [](Cell cell) { return isLadder(cell.kind()); }, sealedOff(survey));
}

Findings findOpenCells(const Survey& survey)
{
    // Chests and ladders have errors of their own.
    const auto seedsRegion = [](Cell cell) {
        return isPlainFloor(cell.kind()) || isWarp(cell.kind());
    };
    const auto isSealedOff = sealedOff(survey);
    Regions regions(survey, Regions::Joined::ByAStep);
    forEachCell(survey.dungeon(), seedsRegion,
                [&](Position cell) { regions.grow(cell, isSealedOff); });
    return regions.findings();
}

} // namespace

const Check startInWall{"start-in-wall", Severity::Error,
                        QT_TRANSLATE_NOOP("Tr", "The start is inside a wall"), findStartInWall};
const Check floorOutOfReach{"floor-unreachable", Severity::Error,
                            QT_TRANSLATE_NOOP("Tr", "This floor is out of reach"), findFloors};
const Check chestOutOfReach{"chest-unreachable", Severity::Error,
                            QT_TRANSLATE_NOOP("Tr", "This chest is out of reach"), findChests};
const Check ladderOutOfReach{"ladder-unreachable", Severity::Error,
                             QT_TRANSLATE_NOOP("Tr", "This ladder is out of reach"), findLadders};
const Check cellsOutOfReach{"cells-unreachable", Severity::Warning,
                            QT_TRANSLATE_NOOP("Tr", "These open cells are out of reach"),
                            findOpenCells};

} // namespace meikyu::checks
