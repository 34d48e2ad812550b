#pragma once

#include "ui/window/CommandMenu.h"

namespace meikyu {

class HelpMenu : public CommandMenu {
public:
    HelpMenu(Workspace& workspace, QMainWindow& window);
};

} // namespace meikyu
