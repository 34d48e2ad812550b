#include "core/play/Check.h"

#include "core/play/checks/Checks.h"

#include <algorithm>

namespace meikyu {

int Report::errorCount() const
{
    return int(std::ranges::count_if(problems, &Problem::isError));
}

QString Report::summary() const
{
    return Tr::tr("Errors: %1. Warnings: %2. Reachable cells: %3.")
        .arg(errorCount())
        .arg(problems.size() - errorCount())
        .arg(reachable);
}

Report checkDungeon(const Dungeon& dungeon, Position start)
{
    const Survey survey(dungeon, start);
    Report report{.reachable = survey.reachableCount()};
    for (const Check* check : checks::all) {
        for (const Finding& finding : check->find(survey))
            report.problems << Problem{finding, check};
    }
    return report;
}

} // namespace meikyu
