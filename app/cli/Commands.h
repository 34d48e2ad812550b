#pragma once

#include "app/cli/Arguments.h"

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

/// Writes the dungeon to `path` with the export options given, and tells the notes on it.
void exportTo(const QString& path, const Format& format, Dungeon dungeon,
              const Arguments& arguments);

/// Runs the command line, given without the program's name. Reports any Error on standard error.
ExitStatus run(const QStringList& words);

} // namespace meikyu::cli
