#pragma once

#include "ui/window/CommandMenu.h"

namespace meikyu {

class EditMenu : public CommandMenu {
public:
    EditMenu(Workspace& workspace, QMainWindow& window);

private:
    void addHistoryCommands();
};

} // namespace meikyu
