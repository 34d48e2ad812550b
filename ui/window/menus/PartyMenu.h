#pragma once

#include "core/play/Step.h"
#include "ui/window/menus/CommandMenu.h"

namespace meikyu {

/// Walking the party through the dungeon being edited.
class PartyMenu : public CommandMenu {
public:
    PartyMenu(Workspace& workspace, QMainWindow& window);

private:
    void walk(Move move);
    void play(Position start);
};

} // namespace meikyu
