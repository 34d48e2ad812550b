#include "app/cli/Commands.h"
#include "app/cli/Console.h"
#include "core/model/Error.h"

namespace meikyu::cli {
namespace {

ExitStatus convert(const Arguments& arguments)
{
    const QString path = arguments.operands().at(1);
    const Format& format = arguments.outputFormat(path);
    exportTo(path, format, arguments.readDungeon(), arguments);
    return Done;
}

} // namespace

Output exportTo(const QString& path, const Format& format, Dungeon dungeon,
                const Arguments& arguments)
{
    arguments.applyExportOptions(dungeon);
    if (&format == &projectFormat() && arguments.has("floor"))
        dungeon = exportedPart(dungeon);

    Output output = concerning(path, [&] { return writeDungeon(dungeon, format, {.path = path}); });
    writeOutput(path, output.bytes);
    for (const QString& note : std::as_const(output.notes))
        tell(note);
    return output;
}

Command convertCommand()
{
    return {"convert",
            {"IN", "OUT"},
            Tr::tr("Write a dungeon in another format."),
            exportOptions() + inputOptions(),
            convert};
}

} // namespace meikyu::cli
