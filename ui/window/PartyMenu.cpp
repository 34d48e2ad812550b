#include "ui/window/PartyMenu.h"

namespace meikyu {

PartyMenu::PartyMenu(Workspace& workspace, QMainWindow& window)
    : CommandMenu(Tr::tr("Pa&rty"), workspace, window)
{
    const auto addMove = [this](const char* id, const QString& text, const char* key, Move move) {
        addCommand(id, text, keys(key), [this, move] { walk(move); });
    };
    addMove("forward", Tr::tr("Step Forward"), "Up", Move::Forward);
    addMove("back", Tr::tr("Step Back"), "Down", Move::Back);
    addMove("turn-left", Tr::tr("Turn Left"), "Left", Move::TurnLeft);
    addMove("turn-right", Tr::tr("Turn Right"), "Right", Move::TurnRight);
    addMove("step-left", Tr::tr("Step Left"), "Shift+Left", Move::Left);
    addMove("step-right", Tr::tr("Step Right"), "Shift+Right", Move::Right);
    addCommand("act", Tr::tr("Open Door or Climb"), keys("Return") + keys("Enter"),
               [this] { walk(actionMove(document().dungeon(), document().party())); });
    addMove("climb", Tr::tr("Climb"), "Shift+Return", Move::Climb);
    addSeparator();
    addSwitch("dig", Tr::tr("Dig While Walking"), keys("G"), [this](bool on) {
        digging_ = on;
        tell(on ? Tr::tr("Digging: stepping forward clears the wall ahead.") : QString());
    });
    addCommand("paint-ahead", Tr::tr("Paint the Cell Ahead"), keys("A"), [this, &workspace] {
        document().edit(Tr::tr("Brush"), [&](Snapshot& snapshot) {
            paintAhead(snapshot.dungeon, document().party(), workspace.palette.brush());
        });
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
    if (digging_ && move == Move::Forward)
        document().edit(Tr::tr("Dig"), [this](Snapshot& snapshot) {
            digAhead(snapshot.dungeon, document().party(), workspace().palette.ground());
        });
    const Step result = step(document().dungeon(), document().party(), move);
    document().moveParty(result.to);
    tell(outcomeText(result.outcome));
}

} // namespace meikyu
