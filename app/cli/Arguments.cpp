#include "app/cli/Arguments.h"

#include "app/cli/Console.h"
#include "core/base/Error.h"
#include "core/formats/InLegend.h"
#include "core/formats/Read.h"
#include "core/formats/project/ProjectFile.h"
#include "core/model/Limits.h"
#include "core/pc8001/basic/Tokeniser.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace meikyu::cli {

namespace {

/// A built-in layout, or the one that a project is named for: the one that it exports in or, if
/// that is only standard, the custom one that it keeps.
Layout layoutOf(const QString& name)
{
    if (!isProjectPath(name))
        return Layout::named(name);
    const Project project = readDungeon({readInput(name), name}).project;
    QList<Layout> used;
    for (const Target& target : project.targets) {
        if (target.isKnown() && !used.contains(target.layout))
            used << target.layout;
    }
    if (used.size() > 1)
        throw Error(
            Tr::tr(
                "The project's targets use more than one layout, so it does not show which is meant."))
            .inFile(name);
    used.removeAll(Layout::standard());
    Layout layout = used.value(0, project.customLayout().value_or(Layout::standard()));
    tell(Tr::tr("Layout: %1").arg(layout.id));
    return layout;
}

Legend legendToWrite(const QString& text, const Project& project)
{
    if (text != "imported")
        return text == "bytes" ? Legend() : Legend::parse(text);
    Legend legend = offeredLegendOf(project);
    if (legend.isEmpty())
        throw Error(Tr::tr("This map was not imported with a legend that it could be written in."));
    return legend;
}

} // namespace

Options inputOptions()
{
    return {
        {"from", Tr::tr("The input's format, if its name does not show it."), "FORMAT"},
        {"size", Tr::tr("The size of one floor."), "WxH"},
        {"thin-walls", Tr::tr("The input's cells are followed by edge bytes.")},
        {"events", Tr::tr("The input ends in a table of events.")},
        {"wrap", Tr::tr("The dungeon wraps around.")},
        {"from-layout",
         Tr::tr("The layout that the input was written in, or a project that uses it."), "NAME"},
        {"encoding", Tr::tr("The encoding of the input and the program, such as Shift_JIS."),
         "NAME"},
        {"section", Tr::tr("Which grid, layer or block of a tape to read, from 1."), "N"},
        {"legend",
         Tr::tr("What the input's values mean, such as wall=1,passage=*; or bytes, or guess."),
         "LEGEND"},
        {"radix", Tr::tr("Whether bare numbers are decimal or hex."), "10|16"},
    };
}

Options exportOptions()
{
    return {
        {"to", Tr::tr("The output's format, if its name does not show it."), "FORMAT"},
        {"address", Tr::tr("The map's address in hex (default E000)."), "HEX"},
        {"layout",
         Tr::tr("How kinds are numbered: standard, classic, sequential, or the project's custom."),
         "NAME"},
        {"to-legend",
         Tr::tr("Write the game's own values, such as wall=1,*=0; or imported, or bytes."),
         "LEGEND"},
        {"program", Tr::tr("A BASIC listing to put first on the tape."), "GAME.bas"},
        {"name", Tr::tr("The program's name on the tape, for CLOAD."), "TAPENAME"},
        {"floor", Tr::tr("Write only this floor, counted from 1, or \"all\"."), "N"},
        {"packed", Tr::tr("Compress the floors, with a Z80 routine to unpack them.")},
        {"unpacked", Tr::tr("Do not, whatever the project says.")},

        {"engine", Tr::tr("What runs a game. The default is z80 for a story, and otherwise basic."),
         "z80|basic"},
        {"self-start", Tr::tr("Make a tape of the engine start itself once it is loaded.")},
        {"kana", Tr::tr("Write a new starter's messages in Japanese.")},
        jsonOption(),
        {"first-line", Tr::tr("A listing's first line number (default 1000)."), "N"},
        {"line-step", Tr::tr("The step between line numbers (default 10)."), "N"},
    };
}

QCommandLineOption jsonOption()
{
    return QCommandLineOption("json", Tr::tr("Print the result as JSON."));
}

Arguments::Arguments(const QStringList& words, const Options& options)
{
    parser_.addOptions(options);
    parser_.addOption(QCommandLineOption(QStringList{"h", "help"}));
    if (!parser_.parse(QStringList("meikyu-cli") + words))
        throw Error(parser_.errorText());
}

qint64 Arguments::number(const QString& option, qint64 least, qint64 most) const
{
    bool ok = false;
    const qint64 value = text(option).toLongLong(&ok);
    if (!ok || value < least || value > most)
        throw Error(Tr::tr("--%1 takes a whole number within the limits %2 to %3, not \"%4\".")
                        .arg(option)
                        .arg(least)
                        .arg(most)
                        .arg(text(option)));
    return value;
}

QSize Arguments::size(const QString& option) const
{
    const auto match = QRegularExpression(R"(^(\d{1,9})[xX×](\d{1,9})$)").match(text(option));
    if (!match.hasMatch())
        throw Error(
            Tr::tr("--%1 takes a size such as 20x20, with a limit of %2 a side, not \"%3\".")
                .arg(option)
                .arg(maxSide)
                .arg(text(option)));
    const QSize value(match.captured(1).toInt(), match.captured(2).toInt());
    checkLimits(value.width(), value.height(), 1);
    return value;
}

DungeonOptions Arguments::dungeonOptions() const
{
    return {.thinWalls = has("thin-walls"), .wraps = has("wrap"), .events = has("events")};
}

Project Arguments::readProject() const
{
    ReadOptions options{
        .format = text("from"), .has = dungeonOptions(), .encoding = text("encoding")};
    if (has("section"))
        options.section = int(number("section", 1, pc8001::maxLineNumber));
    if (has("radix") && text("radix") != "10" && text("radix") != "16")
        throw Error(Tr::tr("--radix takes 10 or 16, not \"%1\".").arg(text("radix")));
    options.radix = text("radix").toInt();
    if (has("size"))
        options.size = size("size");
    if (has("from-layout"))
        options.layout = layoutOf(text("from-layout"));
    if (text("legend") == "bytes")
        options.values = ReadOptions::Values::MeikyusBytes;
    else if (text("legend") == "guess")
        options.values = ReadOptions::Values::AsGuessed;
    else
        options.legend = Legend::parse(text("legend"));
    const QString path = operands().constFirst();
    const Imported imported = readDungeon({readInput(path), path, options});
    for (const QString& note : imported.notes)
        tell(note);
    return imported.project;
}

Target Arguments::appliedTo(Target target, const Project& project) const
{
    if (has("to-legend") || has("layout"))
        target.legend = legendToWrite(text("to-legend"), project);
    if (has("address"))
        target.address = pc8001::parseAddress(text("address"));
    if (has("layout"))
        target.layout = target.layoutNamed(text("layout"));
    if (has("program"))
        target.programPath =
            text("program").isEmpty() ? QString() : QFileInfo(text("program")).absoluteFilePath();
    if (has("program") || has("encoding"))
        target.programEncoding = target.programPath.isEmpty() ? QString() : text("encoding");
    target.packed = has("packed") || (target.packed && !has("unpacked"));
    target.kana |= has("kana");
    target.startsItself |= has("self-start");
    if (has("engine")) {
        const qsizetype engine = gameEngineIds().indexOf(text("engine").toLower());
        if (engine < 0)
            throw Error(Tr::tr("--engine takes z80 or basic, not \"%1\".").arg(text("engine")));
        target.engine = GameEngine(engine);
    } else if (!text("program").isEmpty() && project.dungeon.story()) {
        target.engine = GameEngine::Basic;
    }
    if (has("name"))
        target.tapeName = text("name");
    if (text("floor") == "all")
        target.onlyFloor.reset();
    else if (has("floor"))
        target.onlyFloor = int(number("floor", 1, project.dungeon.floorCount())) - 1;
    if (has("first-line"))
        target.firstLine = int(number("first-line", 0, pc8001::maxLineNumber));
    if (has("line-step"))
        target.lineStep = int(number("line-step", 1, pc8001::maxLineNumber));
    return target;
}

const Format* Arguments::outputFormat(const QString& path) const
{
    if (has("to") ? isProjectId(text("to")) : isProjectPath(path))
        return nullptr;
    if (has("to"))
        return &formatNamed(text("to"));
    if (const Format* format = formatForPath(path))
        return format;
    throw Error(Tr::tr("The file's name does not show its format. Name the format (--to)."))
        .inFile(path);
}

Position parsePlace(const QString& text, const Dungeon& dungeon)
{
    const auto match =
        QRegularExpression(R"(^(\d{1,9}), *(\d{1,9})(?:, *[Bb]?(\d{1,9}))?$)").match(text);
    if (!match.hasMatch())
        throw Error(Tr::tr("\"%1\" is not a place. Give it as X,Y or X,Y,FLOOR.").arg(text));
    const Position place{match.captured(1).toInt(), match.captured(2).toInt(),
                         match.hasCaptured(3) ? match.captured(3).toInt() - 1 : 0};
    if (!dungeon.contains(place))
        throw Error(
            Tr::tr("%1 is outside the dungeon, which is %2. x and y count from 0, floors from 1.")
                .arg(text, dimensionsLabel(dungeon)));
    return facingAWayOn(dungeon, place);
}

} // namespace meikyu::cli
