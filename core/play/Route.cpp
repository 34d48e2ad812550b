#include "core/play/Route.h"

#include <algorithm>

namespace meikyu {

CellMap<int> distancesFrom(const Dungeon& dungeon, Position start, FalseWalls falseWalls,
                           const Progress& progress)
{
    CellMap<int> distances(dungeon, unreachable);
    distances[start] = 0;
    explore(dungeon, start, progress, [&](const Link& link, int steps) {
        if (falseWalls == FalseWalls::Avoided && !link.isClimb()
            && dungeon.wallView(link.from) == WallView::Wall)
            return false;
        for (const Position cell : {link.entered, link.standing.value_or(link.entered)}) {
            if (distances[cell] == unreachable)
                distances[cell] = steps;
        }
        return true;
    });
    return distances;
}

std::optional<Route> findRoute(const Dungeon& dungeon, Position from, Position to,
                               const Progress& progress)
{
    if (from.sameCell(to))
        return Route();

    // For each cell stood on, the index of the cell from which it was first reached.
    CellMap<int> cameFrom(dungeon, unreachable);
    std::optional<Link> last;
    explore(dungeon, from, progress, [&](const Link& link, int /*steps*/) {
        if (last)
            return false;
        if (link.entered.sameCell(to) || (link.standing && link.standing->sameCell(to)))
            last = link;
        else if (link.standing && cameFrom[*link.standing] == unreachable)
            cameFrom[*link.standing] = dungeon.indexOf(link.from);
        return true;
    });
    if (!last)
        return std::nullopt;

    Route route{*last};
    while (!route.last().from.sameCell(from)) {
        const Position cell = route.last().from;
        forEachLinkFrom(dungeon, dungeon.positionOf(cameFrom[cell]), [&](const Link& link) {
            if (link.standing && link.standing->sameCell(cell))
                last = link;
        });
        route << *last;
    }
    std::ranges::reverse(route);
    return route;
}

double expectedEncounters(const Dungeon& dungeon, const Route& route)
{
    int percent = 0;
    for (const Link& link : route)
        percent += link.isClimb() ? 0 : dungeon.play().chanceOn(dungeon.kind(link.entered));
    return percent / 100.0;
}

QString routeSummary(const Dungeon& dungeon, const std::optional<Route>& route)
{
    if (!route)
        return Tr::tr("There is no route.");
    return Tr::tr("Steps: %1. Expected encounters: %2")
        .arg(route->size())
        .arg(expectedEncounters(dungeon, *route), 0, 'f', 2);
}

} // namespace meikyu
