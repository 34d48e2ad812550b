#include "core/generate/Generate.h"

#include "app/cli/Commands.h"
#include "core/base/Error.h"
#include "core/game/GenerateStory.h"
#include "core/model/Limits.h"

namespace meikyu::cli {
namespace {

ExitStatus generate(const Arguments& arguments)
{
    const QString path = arguments.operands().constFirst();
    const Format* format = arguments.outputFormat(path);

    Recipe recipe;
    recipe.seed = arguments.numberOr("seed", 1, 0, std::numeric_limits<qint64>::max());
    for (const auto& [option, amount] : {std::pair("rooms", &recipe.rooms),
                                         {"loops", &recipe.loops},
                                         {"monsters", &recipe.monsters},
                                         {"treasure", &recipe.treasure}})
        *amount = int(arguments.numberOr(option, *amount, 0, 100));

    const bool isGame = arguments.has("story");
    const QSize size = isGame && !arguments.has("size") ? usualGameSize : arguments.size("size");
    const Dungeon blank(
        size, int(arguments.numberOr("floors", isGame ? usualGameFloors : 1, 1, maxFloors)),
        arguments.dungeonOptions());
    Dungeon dungeon = generateDungeon(blank, recipe);
    if (isGame)
        generateStory(dungeon, recipe.seed,
                      arguments.has("kana") ? Story::Language::Kana : Story::Language::English);
    const Project project =
        arguments.has("packed") || isGame ? Project{dungeon} : Project::fitted(dungeon);
    Target target = project.firstTarget();
    target.game = isGame && format != nullptr;
    exportTo(path, format, project, target, arguments);
    return Done;
}

} // namespace

Command generateCommand()
{
    const Options options{
        {"size", Tr::tr("The size of one floor."), "WxH"},
        {"floors", Tr::tr("How many floors (default 1)."), "N"},
        {"seed", Tr::tr("The same seed gives the same dungeon (default 1)."), "S"},
        {"story", Tr::tr("Make it a whole game, by default of 4 floors of 15x15.")},
        {"thin-walls", Tr::tr("Put the walls between cells.")},
        {"wrap", Tr::tr("The dungeon wraps around.")},
        {"rooms", Tr::tr("How much of it is rooms (default 50)."), "0-100"},
        {"loops", Tr::tr("How many ways round there are (default 35)."), "0-100"},
        {"monsters", Tr::tr("How wide the monster zones are (default 50)."), "0-100"},
        {"treasure", Tr::tr("How many dead ends hold a chest (default 50)."), "0-100"},
    };
    Options exports = exportOptions();
    // Here --floor is surely a slip for --floors.
    exports.removeIf(
        [](const QCommandLineOption& option) { return option.names().contains("floor"); });
    return {"generate",
            {"OUT"},
            Tr::tr("Make a new dungeon that has no problems."),
            options + exports,
            generate};
}

} // namespace meikyu::cli
