#include "core/play/checks/Checks.h"
#include "core/play/checks/Finders.h"

#include <set>

// Where the party can be stranded.

namespace meikyu::checks {
namespace {

Findings findTraps(const Survey& survey)
{
    const Dungeon& dungeon = survey.dungeon();
    const auto isTrap = [&](Position cell) {
        return survey.standsOn(cell) && !survey.hasWayOut(cell) && dungeon.kind(cell) != Kind::Wall;
    };
    bool hasTraps = false;
    survey.forEachDoubtfulCell([&](Position cell) { hasTraps |= isTrap(cell); });
    if (!hasTraps || dungeon.kind(survey.start()) == Kind::Wall)
        return {};

    // Each region is grown from the cell where the party first falls into it.
    Regions regions(dungeon, Regions::Joined::ByAStep);
    explore(dungeon, survey.start(), [&](const Link& link, int /*steps*/) {
        if (link.standing)
            regions.grow(*link.standing, isTrap);
        return true;
    });
    return regions.findings();
}

Findings findStrandingWarps(const Survey& survey)
{
    const Dungeon& dungeon = survey.dungeon();
    std::set<int> floors;
    survey.forEachDoubtfulCell([&](Position cell) {
        if (!survey.hasWayOut(cell) && isPlainFloor(dungeon.kind(cell)))
            floors.insert(cell.floor);
    });
    Findings findings;
    for (const int floor : floors) {
        QList<int> warps;
        forEachCellOn(
            dungeon, floor, [](Cell cell) { return cell.kind() == Kind::Warp; },
            [&](Position cell) {
                if (!restingPlace(dungeon, cell))
                    warps << dungeon.indexOf(cell);
            });
        if (!warps.isEmpty())
            findings << Finding{dungeon.positionOf(warps.first()), warps};
    }
    return findings;
}

Findings findTargetsInWalls(const Survey& survey)
{
    const Dungeon& dungeon = survey.dungeon();
    Findings findings;
    dungeon.forEachEvent([&](Position place, const Event& event) {
        if (event.target && dungeon.kind(place) == Kind::Warp
            && dungeon.kind(*event.target) == Kind::Wall)
            findings << Finding{place};
    });
    return findings;
}

} // namespace

const Check targetInWall{"target-in-wall", Severity::Error,
                         QT_TRANSLATE_NOOP("Meikyu", "This warp's target is inside a wall"),
                         findTargetsInWalls};
const Check noWayBack{"no-way-back", Severity::Error,
                      QT_TRANSLATE_NOOP("Meikyu", "There is no way back from here"), findTraps};
const Check warpStrands{"warp-strands", Severity::Warning,
                        QT_TRANSLATE_NOOP("Meikyu", "This warp can land where there is no way out"),
                        findStrandingWarps};

} // namespace meikyu::checks
