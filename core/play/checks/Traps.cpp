#include "core/play/checks/Checks.h"
#include "core/play/checks/Finders.h"

// Where the party can be stranded.

namespace meikyu::checks {
namespace {

/// The regions that the party can walk into and not get out of.
Findings findTrapRegions(const Survey& survey)
{
    const Dungeon& dungeon = survey.dungeon();
    const auto isTrap = [&](Position cell) {
        return survey.standsOn(cell) && !survey.hasWayOut(cell) && !isSolid(dungeon.kind(cell));
    };
    bool hasTraps = false;
    forEachCell(
        dungeon, [](Cell) { return true; }, [&](Position cell) { hasTraps |= isTrap(cell); });
    if (!hasTraps || isSolid(dungeon.kind(survey.start())))
        return {};

    // Each region is grown from the cell where the party first falls into it.
    Regions regions(survey, Regions::Joined::ByAStep);
    explore(dungeon, survey.start(), survey.progress(), [&](const Link& link, int /*steps*/) {
        if (link.standing)
            regions.grow(*link.standing, isTrap);
        return true;
    });
    // A warp with nowhere to land leaves the party on it, and a script can take it anywhere. Routes
    // count on neither.
    forEachCell(
        dungeon, [&](Cell cell) { return isWarp(cell.kind()) || survey.proof() != nullptr; },
        [&](Position cell) { regions.grow(cell, isTrap); });
    return regions.findings();
}

/// Adds each random warp that leads from safety to where no landing has a way out.
void addHopelessWarps(const Survey& survey, int floor, Findings& findings)
{
    const Dungeon& dungeon = survey.dungeon();
    bool lands = false;
    bool hasHope = false;
    forEachCellOn(
        dungeon, floor, [](Cell cell) { return isPlainFloor(cell.kind()); },
        [&](Position landing) {
            lands = true;
            hasHope |= survey.hasWayOut(landing);
        });
    if (!lands || hasHope)
        return;
    for (const Position warp : cellsOn(dungeon, floor, isWarp)) {
        bool isEnteredFromSafety = false;
        forEachWalkerInto(dungeon, warp, [&](Position from) {
            isEnteredFromSafety |= survey.standsOn(from) && survey.hasWayOut(from);
        });
        if (isEnteredFromSafety && !restingPlace(dungeon, warp))
            findings << Finding{warp};
    }
}

Findings findTraps(const Survey& survey)
{
    // With an ending, `soft-lock` takes the place of this check.
    if (survey.hasEnding() || (survey.proof() != nullptr && !survey.proof()->knowsReach()))
        return {};
    Findings findings = findTrapRegions(survey);
    if (survey.proof() == nullptr) {
        for (int floor = 0; floor < survey.dungeon().floorCount(); ++floor)
            addHopelessWarps(survey, floor, findings);
    }
    return findings;
}

Findings findStrandingWarps(const Survey& survey)
{
    // In a story, a landing with no way out is a trap like any other.
    if (survey.proof() != nullptr)
        return {};
    const Dungeon& dungeon = survey.dungeon();
    Findings findings;
    for (int floor = 0; floor < dungeon.floorCount(); ++floor) {
        survey.progress().stopIfCancelled();
        QList<int> warps;
        bool isRisky = false;
        forEachCellOn(
            dungeon, floor, [](Cell cell) { return isOpen(cell.kind()); },
            [&](Position cell) {
                isRisky |= isPlainFloor(dungeon.kind(cell)) && survey.risksStranding(cell);
                if (!restingPlace(dungeon, cell))
                    warps << dungeon.indexOf(cell);
            });
        if (!warps.isEmpty() && isRisky)
            findings << Finding{dungeon.positionOf(warps.first()), warps};
    }
    return findings;
}

Findings findTargetsInWalls(const Survey& survey)
{
    const Dungeon& dungeon = survey.dungeon();
    Findings findings;
    dungeon.forEachEvent([&](Position place, const Event& event) {
        if (event.target && isWarp(dungeon.kind(place)) && isSolid(dungeon.kind(*event.target))
            && !survey.mayChange(Spot::of(*event.target)))
            findings << Finding{place};
    });
    dungeon.forEachGo([&](Spot spot, Position place) {
        if (isSolid(dungeon.kind(place)) && !survey.mayChange(Spot::of(place)))
            findings << Finding{.place = spot.position(),
                                .detail = Tr::tr("This script moves the party into a wall")};
    });
    return findings;
}

} // namespace

const Check targetInWall{"target-in-wall", Severity::Error,
                         QT_TRANSLATE_NOOP("Tr", "This warp's target is inside a wall"),
                         findTargetsInWalls};
const Check noWayBack{"no-way-back", Severity::Error,
                      QT_TRANSLATE_NOOP("Tr", "There is no way back from here"), findTraps};
const Check warpStrands{"warp-strands", Severity::Warning,
                        QT_TRANSLATE_NOOP("Tr", "This warp can land where there is no way out"),
                        findStrandingWarps};

} // namespace meikyu::checks
