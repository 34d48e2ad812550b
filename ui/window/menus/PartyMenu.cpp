#include "ui/window/menus/PartyMenu.h"

#include "ui/dialogs/PlayDialog.h"
#include "ui/story/Playing.h"
#include "ui/tools/MoveKeys.h"
#include "ui/window/Preferences.h"

namespace meikyu {

PartyMenu::PartyMenu(Workspace& workspace, QMainWindow& window)
    : CommandMenu(Tr::tr("Pa&rty"), workspace, window)
{
    onToolbar(addCommand("play", Tr::tr("&Play from the Start"), keys("F5"),
                         [this] { play(document().dungeon().start()); }));
    addCommand("play-here", Tr::tr("Play from the &Chosen Cell"), keys("Shift+F5"),
               [this] { play(document().chosenCell()); });
    addSeparator();
    for (const MoveKey& key : moveKeys)
        addCommand(key.id, Tr::tr(key.name), QKeySequence::listFromString(key.keys),
                   [this, key] { walk(key.moveAt(document().dungeon(), document().party())); });
    addSeparator();
    onToolbar(addSwitch("dig", Tr::tr("Dig While Walking"), keys("G"), [this, &workspace](bool on) {
        workspace.digging = on;
        tell(on ? Tr::tr("Digging: stepping forward clears the wall ahead.") : QString());
    }))->setChecked(workspace.digging);
    addCommand("paint-ahead", Tr::tr("Paint the Cell Ahead"), keys("A"), [this, &workspace] {
        bool suits = false;
        document().edit(Tr::tr("Brush"), [&](Snapshot& snapshot) {
            suits = paintAhead(snapshot.dungeon, document().party(), workspace.palette.brush());
        });
        if (!suits)
            tell(Tr::tr("That is a wall, and this goes on the floor."));
    });
    addSeparator();
    addCommand("go-to-start", Tr::tr("Go to Start"), keys("Home"),
               [this] { document().moveParty(document().dungeon().start()); });
    addCommand("set-start", Tr::tr("Set Start Here"), keys("Ctrl+Home"), [this] {
        document().edit(Tr::tr("Set Start"), [this](Snapshot& snapshot) {
            snapshot.dungeon.setStart(document().party());
        });
    });
}

void PartyMenu::walk(Move move)
{
    if (workspace().digging && move == Move::Forward)
        document().edit(Tr::tr("Dig"), [this](Snapshot& snapshot) {
            digAhead(snapshot.dungeon, document().party(), workspace().palette.ground());
        });
    const Step result = step(document().dungeon(), document().party(), move);
    // A random warp would only get in the way of editing, so the party stays on it.
    const bool walked = result.outcome == Outcome::Walked;
    document().moveParty(walked ? restingPlace(document().dungeon(), result.to).value_or(result.to)
                                : result.to);
    tell(outcomeText(result.outcome));
}

void PartyMenu::play(Position start)
{
    document().commitDraft();
    if (isSolid(document().dungeon().kind(start)))
        throw Error(Tr::tr("Play cannot start at %1, which is inside a wall.")
                        .arg(document().coordinates().labelOf(start)));
    if (document().dungeon().story()) {
        playStory(document(), start, mainWindow());
        return;
    }
    PlayDialog dialog(document().dungeon(), start, document().coordinates(),
                      preferences::machineMode.get(), mainWindow());
    dialog.exec();
    document().moveParty(dialog.playthrough().party());
    document().chooseCell(dialog.playthrough().party().point());
}

} // namespace meikyu
