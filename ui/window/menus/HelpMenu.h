#pragma once

#include "ui/window/menus/CommandMenu.h"

namespace meikyu {

class HelpMenu : public CommandMenu {
public:
    HelpMenu(Workspace& workspace, QMainWindow& window);
};

} // namespace meikyu
