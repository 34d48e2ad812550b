#include "app/cli/Commands.h"
#include "app/cli/Console.h"
#include "core/base/Error.h"
#include "core/formats/Files.h"
#include "core/formats/Overwrite.h"
#include "core/formats/Paths.h"
#include "core/formats/Write.h"
#include "core/formats/project/ProjectFile.h"

namespace meikyu::cli {
namespace {

/// A project may be rewritten in place with other options, but never with fewer floors.
void checkNotTheSource(const Arguments& arguments, const Format* format)
{
    const QString source = arguments.operands().at(0);
    const QString path = arguments.operands().at(1);
    const bool keepsAll = format == nullptr && isProjectPath(source)
                       && (!arguments.has("floor") || arguments.text("floor") == "all");
    if (path != standardStream && !isStream(path) && isSameFile(source, path) && !keepsAll)
        throw Error(Tr::tr("That is the file being read. Write to another name.")).inFile(path);
}

void checkOptionsSuit(const Arguments& arguments, const Format& format, const Target& target,
                      const Dungeon& dungeon)
{
    if (!target.legend.isEmpty() && (target.game || !format.has(Format::TakesLegend)))
        throw Error(
            Tr::tr(
                "This format is always in Meikyu's own bytes, and cannot be written in a legend."))
            .withOption("--to-legend bytes");
    if (!arguments.text("program").isEmpty() && !format.has(Format::Tape))
        throw Error(Tr::tr("Only a tape can carry a program. Write cmt, t88 or wav."));
    if (arguments.has("packed") && !format.has(Format::Packable))
        throw Error(Tr::tr("Only bin, hex and tapes can be packed."));
    const std::optional<GameEngine> engine = engineOf(target, dungeon);
    if (arguments.has("engine") && engine != target.engine)
        throw Error(Tr::tr("Only a game's tape has a choice of engine."));
    if (arguments.has("self-start") && (engine != GameEngine::Z80 || !format.has(Format::Tape)))
        throw Error(Tr::tr("Only a tape of the engine can start itself."));
}

/// The options become those of the project's first target. --floor leaves only that floor.
Output projectOutput(Project project, const Target& target, const QString& path,
                     const Arguments& arguments)
{
    project.setFirstTarget(target);
    if (arguments.has("floor") && target.onlyFloor)
        project.follow(keepOnlyFloor(project.dungeon, *target.onlyFloor));
    return {projectBytes(project, path)};
}

/// Lets `build` replace a target's file that has just been written from its project by hand.
void keepReceipt(const Project& project, const QString& path, const QByteArray& bytes,
                 const Arguments& arguments)
{
    const auto isItsFile = [&](const Target& target) { return isSameFile(target.path, path); };
    if (std::ranges::any_of(project.targets, isItsFile))
        Receipts::ofProject(arguments.operands().constFirst()).record(path, bytes);
}

ExitStatus convert(const Arguments& arguments)
{
    const QString path = arguments.operands().at(1);
    const Format* format = arguments.outputFormat(path);

    checkNotTheSource(arguments, format);
    const Project project = arguments.readProject();
    Target target = project.firstTarget();
    // Any format gets the map alone. Only a project keeps its target as a game.
    target.game &= format == nullptr;
    // Of the listings, only plain DATA can be in a legend.
    if (format == findFormat("basic") && !arguments.has("to")
        && !arguments.appliedTo(target, project).legend.isEmpty())
        format = findFormat("basic-data");
    exportTo(path, format, project, target, arguments);
    return Done;
}

ExitStatus game(const Arguments& arguments)
{
    const QString path = arguments.operands().at(1);
    const Format* format = arguments.outputFormat(path);
    // For a game, .bas means the starter and not a loader.
    if (format == &formatNamed("basic"))
        format = &formatNamed("starter");
    if (format == nullptr || !format->suitsGames())
        throw Error(
            Tr::tr(
                "A game is written as a tape (cmt, t88 or wav), as n80 or html, or as its BASIC starter alone (.bas)."))
            .inFile(path);
    checkNotTheSource(arguments, format);
    const Project project = arguments.readProject();
    Target target = project.gameTarget();
    target.game = true;
    target.legend = {};
    exportTo(path, format, project, target, arguments);
    return Done;
}

} // namespace

void exportTo(const QString& path, const Format* format, const Project& project,
              const Target& target, const Arguments& arguments)
{
    if (arguments.has("json") && path == standardStream)
        throw Error(Tr::tr("--json and the output cannot both go to standard output."));

    const Target chosen = arguments.appliedTo(target, project);

    // A project that is written keeps `chosen`, with the format and the path that it had.
    Target file = chosen;
    file.format = format != nullptr ? QString(format->id) : projectId;
    file.path = path;
    if (format != nullptr)
        checkOptionsSuit(arguments, *format, file, project.dungeon);
    if (path != standardStream)
        checkMayWrite(file, project, {});
    const Output output = concerning(path, [&] {
        return format != nullptr ? write(project.dungeon, file)
                                 : projectOutput(project, chosen, path, arguments);
    });
    writeOutput(path, output.bytes);
    keepReceipt(project, path, output.bytes, arguments);

    for (const QString& note : output.allNotes())
        tell(note);
    if (arguments.has("json"))
        print(outputJson(file.format, output));
}

QJsonObject outputJson(const QString& format, const Output& output)
{
    QJsonObject json{{"format", format}, {"bytes", output.bytes.size()}};
    for (const auto& [name, address] : output.addresses)
        json[name] = address;
    return json;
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
    return {
        "game",
        {"IN", "OUT"},
        Tr::tr("Write a whole game: the engine with the story, or a BASIC starter with the map."),
        exportOptions() + inputOptions(),
        game};
}

} // namespace meikyu::cli
