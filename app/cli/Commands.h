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

/// Runs the command line, given without the program's name. Reports any Error on standard error.
ExitStatus run(const QStringList& words);

} // namespace meikyu::cli
