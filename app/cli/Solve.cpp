#include "app/cli/Commands.h"
#include "app/cli/Console.h"
#include "app/cli/PathJson.h"
#include "core/base/Error.h"
#include "core/play/proof/Explain.h"
#include "core/play/story/Ending.h"

namespace meikyu::cli {
namespace {

QString whyNoWay(const Proof& proof)
{
    if (proof.verdict() == Proof::Verdict::Unproved)
        return Tr::tr("No way was found before the search ran out of its budget.");
    if (!endingOf(proof.plot().dungeon()))
        return Tr::tr("The story has no ending yet");
    const auto [place, text] = obstacleOf(proof);
    return placeLabel(place) + ": " + Tr::tr("The game cannot be won: %1").arg(text);
}

ExitStatus solve(const Arguments& arguments)
{
    const Proof proof(arguments.readProject().dungeon, {});
    const std::optional<Path>& path = proof.winningPath();
    if (!path)
        tell(whyNoWay(proof));
    if (arguments.has("json")) {
        print(path ? QJsonObject{{"steps", path->size()}, {"path", pathJson(proof.plot(), *path)}}
                   : QJsonObject{{"steps", QJsonValue::Null}});
    } else if (path) {
        QStringList lines;
        for (const Milestone& milestone : walkthroughOf(proof, *path))
            lines << placeLabel(milestone.place) + ": " + printable(milestone.text).simplified();
        print((lines << Tr::tr("Steps: %1").arg(path->size())).join('\n'));
    }
    return path ? Done : FoundFault;
}

} // namespace

Command solveCommand()
{
    return {"solve",
            {"IN"},
            Tr::tr("Find a way to win a story; exit with 1 if there is none."),
            Options{jsonOption()} + inputOptions(),
            solve};
}

} // namespace meikyu::cli
