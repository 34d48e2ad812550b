#include "app/cli/Commands.h"
#include "app/cli/Console.h"
#include "core/formats/Files.h"
#include "core/model/Error.h"

namespace meikyu::cli {
namespace {

void checkNotTheSource(const Arguments& arguments, const Format& format)
{
    const QString source = arguments.operands().at(0);
    const QString path = arguments.operands().at(1);
    if (isSameFile(source, path)
        && (&format != &projectFormat() || formatForPath(source) != &format))
        throw Error(Tr::tr("That is the file being read. Write to another name.")).inFile(path);
}

void checkOptionsSuit(const Arguments& arguments, const Format& format, const QString& path)
{
    if (arguments.has("json") && path == standardStream)
        throw Error(Tr::tr("--json and the output cannot both go to standard output."));
    if (&format == &projectFormat())
        return;
    if (!arguments.text("program").isEmpty() && !format.has(Format::Tape))
        throw Error(Tr::tr("Only a tape can carry a program. Write cmt, t88 or wav."));
    if (arguments.has("packed") && !format.has(Format::Packable))
        throw Error(Tr::tr("Only bin, hex and tapes can be packed."));
}

ExitStatus convert(const Arguments& arguments)
{
    const QString path = arguments.operands().at(1);
    const Format& format = arguments.outputFormat(path);
    checkNotTheSource(arguments, format);
    Dungeon dungeon = arguments.readDungeon();
    if (&format != &projectFormat())
        dungeon.editExports().game = false;
    exportTo(path, format, dungeon, arguments);
    return Done;
}

ExitStatus game(const Arguments& arguments)
{
    const QString path = arguments.operands().at(1);
    const Format* format = &arguments.outputFormat(path);
    if (format == &formatNamed("basic"))
        format = &formatNamed("starter");
    if (!format->suitsGames())
        throw Error(
            Tr::tr(
                "A game is written as a tape (cmt, t88 or wav), or as its starter alone (.bas)."))
            .inFile(path);
    checkNotTheSource(arguments, *format);
    Dungeon dungeon = arguments.readDungeon();
    dungeon.editExports().game = true;
    exportTo(path, *format, dungeon, arguments);
    return Done;
}

} // namespace

void exportTo(const QString& path, const Format& format, Dungeon dungeon,
              const Arguments& arguments)
{
    checkOptionsSuit(arguments, format, path);
    arguments.applyExportOptions(dungeon);
    if (&format == &projectFormat() && arguments.has("floor"))
        dungeon = exportedPart(dungeon);

    const Output output = concerning(path, [&] { return exportDungeon(dungeon, format, path); });
    writeOutput(path, output.bytes);
    for (const QString& note : output.notes)
        tell(note);
    if (!arguments.has("json"))
        return;
    QJsonObject json{{"format", format.id}, {"bytes", output.bytes.size()}};
    for (const auto& [name, address] : output.addresses)
        json[name] = address;
    print(json);
}

Command convertCommand()
{
    return {"convert",
            {"IN", "OUT"},
            Tr::tr("Write a dungeon in another format."),
            exportOptions() + inputOptions(),
            convert};
}

Command gameCommand()
{
    return {"game",
            {"IN", "OUT"},
            Tr::tr("Write a tape with a starter game, the Z80 routine that draws, and the map."),
            exportOptions() + inputOptions(),
            game};
}

} // namespace meikyu::cli
