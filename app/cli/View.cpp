#include "app/cli/Commands.h"
#include "app/cli/Console.h"
#include "core/base/Error.h"
#include "core/formats/ViewSvg.h"

namespace meikyu::cli {
namespace {

ExitStatus view(const Arguments& arguments)
{
    const QString path = arguments.operands().at(1);
    if (path != standardStream && !path.endsWith(".svg", Qt::CaseInsensitive))
        throw Error(Tr::tr("The view is written as SVG, so the file's name must end in .svg."))
            .inFile(path);
    const Dungeon dungeon = arguments.readProject().dungeon;
    Position party =
        arguments.has("at") ? parsePlace(arguments.text("at"), dungeon) : dungeon.start();
    if (arguments.has("facing")) {
        const std::optional<Direction> facing = directionFromId(arguments.text("facing"));
        if (!facing)
            throw Error(Tr::tr("--facing takes north, east, south or west, not \"%1\".")
                            .arg(arguments.text("facing")));
        party = party.turnedTo(*facing);
    }
    writeOutput(path, viewSvg(dungeon, party));
    return Done;
}

} // namespace

Command viewCommand()
{
    const Options options{
        {"at", Tr::tr("Where the party stands (default: the start)."), "X,Y[,FLOOR]"},
        {"facing", Tr::tr("The way it faces: north, east, south or west."), "DIRECTION"},
    };
    return {"view",
            {"IN", "OUT.svg"},
            Tr::tr("Draw the first-person view as SVG."),
            options + inputOptions(),
            view};
}

} // namespace meikyu::cli
