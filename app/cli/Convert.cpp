#include "app/cli/Commands.h"
#include "app/cli/Console.h"
#include "core/model/Error.h"

namespace meikyu::cli {
namespace {

ExitStatus convert(const Arguments& arguments)
{
    const QString path = arguments.operands().at(1);
    const Format& format = arguments.outputFormat(path);
    Dungeon dungeon = arguments.readDungeon();
    arguments.applyExportOptions(dungeon);
    if (&format == &projectFormat() && arguments.has("floor"))
        dungeon = exportedPart(dungeon);

    const Output output =
        concerning(path, [&] { return writeDungeon(dungeon, format, {.path = path}); });
    writeOutput(path, output.bytes);
    for (const QString& note : output.notes)
        tell(note);
    return Done;
}

} // namespace

Command convertCommand()
{
    return {"convert",
            {"IN", "OUT"},
            Tr::tr("Write a dungeon in another format."),
            exportOptions() + inputOptions(),
            convert};
}

} // namespace meikyu::cli
