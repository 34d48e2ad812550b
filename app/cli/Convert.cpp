#include "app/cli/Commands.h"
#include "app/cli/Console.h"
#include "core/formats/Files.h"
#include "core/model/Error.h"

namespace meikyu::cli {
namespace {

ExitStatus convert(const Arguments& arguments)
{
    const QString path = arguments.operands().at(1);
    const Format& format = arguments.outputFormat(path);
    const QString source = arguments.operands().constFirst();
    if (isSameFile(source, path)
        && (&format != &projectFormat() || formatForPath(source) != &format))
        throw Error(Tr::tr("That is the file being read. Write to another name.")).inFile(path);
    exportTo(path, format, arguments.readDungeon(), arguments);
    return Done;
}

} // namespace

Output exportTo(const QString& path, const Format& format, Dungeon dungeon,
                const Arguments& arguments)
{
    if (arguments.has("program") && !format.has(Format::Tape) && &format != &projectFormat())
        throw Error(Tr::tr("Only a tape can carry a program. Write cmt, t88 or wav."));
    arguments.applyExportOptions(dungeon);
    if (&format == &projectFormat() && arguments.has("floor"))
        dungeon = exportedPart(dungeon);

    Output output = concerning(path, [&] { return exportDungeon(dungeon, format, path); });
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
