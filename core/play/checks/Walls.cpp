#include "core/play/checks/Checks.h"
#include "core/play/checks/Finders.h"

#include <algorithm>

namespace meikyu::checks {
namespace {

Findings findOpenings(const Survey& survey)
{
    const Dungeon& dungeon = survey.dungeon();
    const auto isOpening = [&](Position cell) {
        return std::ranges::any_of(allDirections, [&](Direction heading) {
            return dungeon.opensOutward(cell.turnedTo(heading));
        });
    };
    Regions regions(survey, Regions::Joined::SideBySide);
    for (int floor = 0; floor < dungeon.floorCount(); ++floor) {
        // Once round the border, clockwise from the top left corner.
        Position cell{.floor = floor, .facing = Direction::East};
        for (int side = 0; side < 4; ++side, cell = cell.turnedRight()) {
            regions.grow(cell, isOpening);
            while (dungeon.contains(cell.ahead()))
                regions.grow(cell = cell.ahead(), isOpening);
        }
    }
    return regions.findings();
}

void closeBorder(Dungeon& dungeon, const Finding& finding)
{
    for (const int index : finding.region) {
        const Position cell = dungeon.positionOf(index);
        // The new wall matches the top left corner, if that is one.
        const Cell corner = dungeon.cell({.floor = cell.floor});
        for (const Direction heading : allDirections) {
            if (!dungeon.opensOutward(cell.turnedTo(heading)))
                continue;
            if (dungeon.options().thinWalls)
                dungeon.editFloor(cell.floor).setEdge(cell.point(), heading, Kind::Wall);
            else
                dungeon.setCell(cell, isSolid(corner.kind()) ? corner : Cell::plain(Kind::Wall));
        }
    }
}

/// True if the party can come in by one side of the cell and go on by another.
bool isAWayThrough(const Dungeon& dungeon, Position cell)
{
    bool through = false;
    forEachWalkerInto(dungeon, cell, [&](Position from) {
        forEachLinkFrom(dungeon, cell, [&](const Link& onward) {
            through |= onward.from.facing != opposite(from.facing);
        });
    });
    return through;
}

/// A door on an edge leads nowhere if it looks like a door, yet cannot be passed.
void addDeadThinDoors(const Survey& survey, Findings& findings)
{
    const Dungeon& dungeon = survey.dungeon();
    forEachEdge(dungeon, isDoor, [&](Position edge) {
        survey.progress().stopIfCancelled();
        const Position across = dungeon.modulo(edge.ahead().turnedBack());
        for (const Position side : {edge, across}) {
            if (!isSolid(dungeon.kind(side)) && dungeon.wallView(side) == WallView::Door
                && dungeon.passRule(side) == PassRule::Stop && !survey.mayChangeAhead(side))
                findings << Finding{side};
        }
    });
}

Findings findDeadDoors(const Survey& survey)
{
    const Dungeon& dungeon = survey.dungeon();
    Findings findings = findCells(
        survey, [](Cell cell) { return isDoor(cell.kind()); },
        [&](Position door) {
            return !isAWayThrough(dungeon, door)
                && std::ranges::none_of(allDirections, [&](Direction side) {
                       return survey.mayChangeAhead(door.turnedTo(side));
                   });
        });
    addDeadThinDoors(survey, findings);
    return findings;
}

bool isBlackWall(Cell cell)
{
    return cell.colour() == Colour::Black && !isOpen(cell.kind());
}

Findings findBlackWalls(const Survey& survey)
{
    const Dungeon& dungeon = survey.dungeon();
    Regions regions(survey, Regions::Joined::SideBySide);
    forEachCell(dungeon, isBlackWall, [&](Position seed) {
        regions.grow(seed, [&](Position cell) { return isBlackWall(dungeon.cell(cell)); });
    });
    return regions.findings();
}

void paintWhite(Dungeon& dungeon, const Finding& finding)
{
    for (const int index : finding.region) {
        const Position cell = dungeon.positionOf(index);
        dungeon.setCell(cell, dungeon.cell(cell).with(Colour::White));
    }
}

} // namespace

const Check openBorder{
    "open-border",
    Severity::Warning,
    QT_TRANSLATE_NOOP("Tr", "The outer wall is open: a game would PEEK off the map"),
    findOpenings,
    QT_TRANSLATE_NOOP("Tr", "Close the border"),
    closeBorder};
const Check doorToNowhere{"door-to-nowhere", Severity::Warning,
                          QT_TRANSLATE_NOOP("Tr", "This door leads nowhere"), findDeadDoors};
const Check blackWall{"black-wall",
                      Severity::Warning,
                      QT_TRANSLATE_NOOP("Tr", "A black wall is invisible on the PC-8001"),
                      findBlackWalls,
                      QT_TRANSLATE_NOOP("Tr", "Paint it white"),
                      paintWhite};

} // namespace meikyu::checks
