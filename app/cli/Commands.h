#pragma once

#include "app/cli/Arguments.h"

#include <QJsonObject>

namespace meikyu::cli {

enum ExitStatus { Done = 0, FoundFault = 1, Refused = 2 };

struct Command {
    QString name;
    QStringList operands;
    QString summary;
    Options options;
    ExitStatus (*run)(const Arguments&);
};

Command convertCommand();
Command infoCommand();
Command viewCommand();
Command checkCommand();
Command routeCommand();
Command generateCommand();
Command gameCommand();

Command buildCommand();
Command solveCommand();
Command playtestCommand();

/// Writes the project to `path` in `format`, or as a project if that is null, with the export
/// options given, and tells the notes on it. The options of `target` stand where none is given.
void exportTo(const QString& path, const Format* format, const Project& project,
              const Target& target, const Arguments& arguments);
/// `format`, `bytes`, and the addresses of the block.
QJsonObject outputJson(const QString& format, const Output& output);

/// Runs the command line, given without the program's name. Reports any Error on standard error.
ExitStatus run(const QStringList& words);

} // namespace meikyu::cli
