#include "core/game/Playtest.h"

#include "app/cli/Commands.h"
#include "app/cli/Console.h"

#include <QJsonArray>

namespace meikyu::cli {
namespace {

QJsonObject balanceJson(const Balance& balance)
{
    QJsonArray floors;
    for (const FloorBalance& floor : balance.floors)
        floors << QJsonObject{{"floor", floors.size() + 1},     {"level", floor.level},
                              {"healthLost", floor.healthLost}, {"fights", floor.fights},
                              {"deaths", floor.deaths},         {"minutes", floor.minutes}};
    return {{"runs", balance.runs},
            {"wins", balance.wins},
            {"minutes", balance.minutes()},
            {"floors", floors}};
}

QString balanceText(const Balance& balance)
{
    constexpr int columnWidth = 14;
    QStringList lines{QString().leftJustified(4)};
    for (const Measure& measure : measures)
        lines.last() += Tr::tr(measure.name).rightJustified(columnWidth);
    for (const FloorBalance& floor : balance.floors) {
        lines << floorLabel(int(lines.size()) - 1).leftJustified(4);
        for (const Measure& measure : measures)
            lines.last() += measure.textOf(floor).rightJustified(columnWidth);
    }
    return (lines << balance.summary()).join('\n');
}

ExitStatus runPlaytest(const Arguments& arguments)
{
    constexpr int mostRuns = 10'000;
    const int runs = int(arguments.numberOr("runs", usualRuns, 1, mostRuns));
    const int seed = int(arguments.numberOr("seed", 1, 0, INT_MAX));
    const Balance balance = playtest(arguments.readProject().dungeon, runs, seed);
    if (arguments.has("json"))
        print(balanceJson(balance));
    else
        print(balanceText(balance));
    return balance.wins > 0 ? Done : FoundFault;
}

} // namespace

Command playtestCommand()
{
    return {"playtest",
            {"IN"},
            Tr::tr("Have a simple player play a story many times, and report on each floor."),
            Options{{"runs", Tr::tr("How many games to play (default 100)."), "N"},
                    {"seed", Tr::tr("The same seed gives the same luck (default 1)."), "S"},
                    jsonOption()}
                + inputOptions(),
            runPlaytest};
}

} // namespace meikyu::cli
