
#include "app/cli/Commands.h"
#include "app/cli/Console.h"
#include "app/cli/PathJson.h"
#include "core/formats/ProjectCheck.h"

#include <QJsonArray>

namespace meikyu::cli {
namespace {

QJsonObject reportJson(const Report& report)
{
    QJsonArray problems;
    for (const Problem& problem : report.problems) {
        QJsonObject json = problem.basicLine  ? QJsonObject{{"line", *problem.basicLine}}
                         : problem.hasPlace() ? placeJson(problem.place)
                                              : QJsonObject();
        json["id"] = problem.check->id;
        json["severity"] = problem.isError() ? "error" : "warning";
        json["message"] = problem.message();
        json["cells"] = std::max(1, int(problem.region.size()));
        if (problem.hasPath)
            json["path"] = pathJson(report.proof->plot(), report.proof->pathToTrap());
        problems << json;
    }
    QJsonObject unlisted;
    for (const Unlisted& rest : report.unlisted)
        unlisted[rest.check->id] = rest.count;
    return {{"reachable", report.reachable}, {"problems", problems}, {"unlisted", unlisted}};
}

QString reportText(const Report& report, const QString& path)
{
    QStringList lines;
    for (const Problem& problem : report.problems)
        lines << QString("%1: %2 [%3]").arg(path, problem.text(), problem.check->id);
    for (const Unlisted& rest : report.unlisted)
        lines << QString("%1: %2 [%3]").arg(path, rest.text(), rest.check->id);
    return (lines << report.summary()).join('\n');
}

ExitStatus check(const Arguments& arguments)
{
    Project project = arguments.readProject();
    // A program that is named takes the place of the project's own.
    for (Target& target : project.targets)
        target.programPath = arguments.has("program") ? QString() : target.programPath;
    const Dungeon& dungeon = project.dungeon;
    Report report =
        checkProject(project, arguments.has("start") ? parsePlace(arguments.text("start"), dungeon)
                                                     : dungeon.start());
    if (!arguments.text("program").isEmpty())
        addProblemsOfProgram(report, arguments.text("program"), arguments.text("encoding"));
    if (arguments.has("json"))
        print(reportJson(report));
    else
        print(reportText(report, arguments.operands().constFirst()));
    return report.count(Severity::Error) > 0 ? FoundFault : Done;
}

} // namespace

Command checkCommand()
{
    const Options options{
        {"start", Tr::tr("Where the party sets out (default: the start)."), "X,Y[,FLOOR]"},
        {"program", Tr::tr("A BASIC listing to check too."), "GAME.bas"},
        jsonOption()};
    return {"check",
            {"IN"},
            Tr::tr("List a dungeon's problems; exit with 1 if any is an error."),
            options + inputOptions(),
            check};
}

} // namespace meikyu::cli
