#pragma once

#include "ui/window/menus/CommandMenu.h"

#include <QActionGroup>

namespace meikyu {

/// The tools, and what they paint with.
class PaintMenu : public CommandMenu {
public:
    PaintMenu(Workspace& workspace, QMainWindow& window);

    QList<QAction*> toolActions() const { return tools_->actions(); }

    /// Asks for the event of the chosen cell.
    void editEvent();

private:
    void addTools();
    void addPalette();

    QActionGroup* tools_;
};

} // namespace meikyu
