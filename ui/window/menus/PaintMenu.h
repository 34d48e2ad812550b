#pragma once

#include "ui/window/Panels.h"
#include "ui/window/menus/CommandMenu.h"

#include <QActionGroup>

namespace meikyu {

/// The tools, and what they paint with.
class PaintMenu : public CommandMenu {
public:
    PaintMenu(Workspace& workspace, QMainWindow& window, const Panels& panels);

private:
    /// Asks for the event of the chosen cell.
    void editEvent();
    void addTools();
    void addPalette();
};

} // namespace meikyu
