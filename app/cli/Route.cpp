#include "core/play/Route.h"

#include "app/cli/Commands.h"
#include "app/cli/Console.h"

#include <QJsonArray>

namespace meikyu::cli {
namespace {

/// "north", or "up" or "down" for a climb.
QString moveId(const Link& link)
{
    if (link.isClimb())
        return link.entered.floor < link.from.floor ? "up" : "down";
    return directionId(link.from.facing);
}

QJsonObject routeJson(const Dungeon& dungeon, const std::optional<Route>& route)
{
    if (!route)
        return {{"steps", QJsonValue::Null}};
    QJsonArray path;
    for (const Link& link : *route) {
        QJsonObject json = placeJson(link.standing.value_or(link.entered));
        json["move"] = moveId(link);
        path << json;
    }
    return {{"steps", route->size()},
            {"encounters", expectedEncounters(dungeon, *route)},
            {"path", path}};
}

/// The summary, then the moves: "north 3, east 1, down 1".
QString routeText(const Dungeon& dungeon, const std::optional<Route>& route)
{
    QList<std::pair<QString, int>> runs;
    for (const Link& link : route.value_or(Route())) {
        if (runs.isEmpty() || runs.last().first != moveId(link))
            runs.emplace_back(moveId(link), 0);
        ++runs.last().second;
    }
    QStringList legs;
    for (const auto& [move, count] : std::as_const(runs))
        legs << move + ' ' + QString::number(count);
    return QString(routeSummary(dungeon, route) + '\n' + legs.join(", ")).trimmed();
}

ExitStatus route(const Arguments& arguments)
{
    const Dungeon dungeon = arguments.readProject().dungeon;
    const Position from = parsePlace(arguments.operands().at(1), dungeon);
    const Position to = parsePlace(arguments.operands().at(2), dungeon);
    const std::optional<Route> found =
        isSolid(dungeon.kind(from)) ? std::nullopt : findRoute(dungeon, from, to);
    if (arguments.has("json"))
        print(routeJson(dungeon, found));
    else
        print(routeText(dungeon, found));
    return found ? Done : FoundFault;
}

} // namespace

Command routeCommand()
{
    return {"route",
            {"IN", "X,Y[,FLOOR]", "X,Y[,FLOOR]"},
            Tr::tr("Find the shortest route between two cells; exit with 1 if there is none."),
            Options{jsonOption()} + inputOptions(),
            route};
}

} // namespace meikyu::cli
