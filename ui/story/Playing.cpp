#include "ui/story/Playing.h"

#include "ui/dialogs/Wait.h"
#include "ui/story/GameDialog.h"

namespace meikyu {
namespace {

void play(Document& document, const Dungeon& dungeon, QWidget* window,
          const std::function<void(GameDialog&)>& prepare)
{
    const std::optional<GameBlock> block =
        withProgress(window, Tr::tr("Building the game…"), [dungeon](const Progress& progress) {
            return gameBlockOf(dungeon, progress);
        });
    if (!block)
        return;
    GameDialog dialog(dungeon, *block, document.coordinates(), window);
    prepare(dialog);
    dialog.exec();
    dialog.session().settle();
    document.moveParty(dialog.session().party());
    document.chooseCell(dialog.session().party().point());
}

} // namespace

void playStory(Document& document, Position start, QWidget* window)
{
    Dungeon dungeon = document.dungeon();
    dungeon.setStart(start);
    play(document, dungeon, window, [&](GameDialog& dialog) {
        // From anywhere but the start, the title and the introduction are skipped.
        if (start != document.dungeon().start())
            dialog.session().begin();
    });
}

void watchPath(Document& document, const std::shared_ptr<const Proof>& proof, const Path& path,
               QWidget* window)
{
    Dungeon dungeon = proof->plot().dungeon();
    dungeon.editPlay().chances = {};
    for (Hero& hero : dungeon.editStory().heroes)
        hero.figures = {maxFigure, maxFigure, maxFigure};
    play(document, dungeon, window, [&](GameDialog& dialog) { dialog.follow(path); });
}

} // namespace meikyu
