#include "app/cli/Commands.h"

#include "app/cli/Console.h"
#include "core/base/Error.h"
#include "core/formats/project/ProjectFile.h"

#include <algorithm>
#include <new>

namespace meikyu::cli {
namespace {

QList<Command> allCommands()
{
    return {convertCommand(),  infoCommand(), viewCommand(),  checkCommand(), routeCommand(),
            generateCommand(), gameCommand(), buildCommand(), solveCommand(), playtestCommand()};
}

QString helpRow(const QString& term, const QString& meaning)
{
    return "  " + term.leftJustified(21) + ' ' + meaning;
}

QString usageOf(const Command& command)
{
    return Tr::tr("Usage: meikyu-cli %1 %2 [options]")
        .arg(command.name, command.operands.join(' '));
}

QStringList formatsHelp()
{
    const auto row = [](const QString& id, const QString& extension, const QString& name) {
        return helpRow(id.leftJustified(13) + '.' + extension, name);
    };
    QStringList lines{Tr::tr("Formats (* is also read):"),
                      row(projectId + QString("*"), projectExtension, Tr::tr("Meikyu project"))};
    for (const Format& format : allFormats())
        lines << row(format.id + QString(format.isReadable() ? "*" : ""), format.extension,
                     Tr::tr(format.name));
    return lines;
}

QString generalHelp()
{
    QStringList lines{Tr::tr("Usage: meikyu-cli COMMAND [arguments]"), "", Tr::tr("Commands:")};
    for (const Command& command : allCommands())
        lines << helpRow(command.name, command.summary);
    lines
        << "" << formatsHelp() << ""
        << Tr::tr(
               "\"meikyu-cli COMMAND --help\" lists a command's options; --version prints the version.")
        << Tr::tr("A file named - is standard input or output.")
        << Tr::tr("Exit status: 0 done; 1 an error in the dungeon, or no route; 2 refused.");
    return lines.join('\n');
}

QString helpFor(const Command& command)
{
    QStringList lines{usageOf(command), command.summary, "", Tr::tr("Options:")};
    for (const QCommandLineOption& option : command.options)
        lines << helpRow("--" + option.names().constFirst() + ' ' + option.valueName(),
                         option.description());
    return (lines << "" << formatsHelp()).join('\n');
}

ExitStatus runCommand(const Command& command, const QStringList& words)
{
    const Arguments arguments(words, command.options);
    if (arguments.has("help") || arguments.has("h")) {
        print(helpFor(command));
        return Done;
    }
    if (arguments.operands().size() != command.operands.size())
        throw Error(usageOf(command));
    return command.run(arguments);
}

ExitStatus dispatch(const QStringList& words)
{
    if (words.isEmpty())
        throw Error(generalHelp());
    const QString& first = words.first();
    for (const Command& command : allCommands()) {
        if (command.name == first)
            return runCommand(command, words.mid(1));
    }
    if (first == "--version" || first == "-v")
        print("meikyu-cli " MEIKYU_VERSION);
    else if (first == "--help" || first == "-h" || first == "help")
        print(generalHelp());
    else
        throw Error(Tr::tr("There is no command \"%1\". Try meikyu-cli --help.").arg(first));
    return Done;
}

} // namespace

ExitStatus run(const QStringList& words)
{
    try {
        return dispatch(words);
    } catch (const Error& error) {
        // After the first line, which may be followed by a list.
        QStringList lines = error.text().split('\n');
        if (!error.option().isEmpty())
            lines.first() += " (" + error.option() + ')';
        tell(lines.join('\n'));
    } catch (const std::bad_alloc&) {
        tell(Tr::tr("There is not enough memory."));
    }
    return Refused;
}

} // namespace meikyu::cli
