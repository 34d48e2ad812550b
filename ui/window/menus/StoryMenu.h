#pragma once

#include "core/game/ReadyMade.h"
#include "ui/window/Panels.h"
#include "ui/window/menus/CommandMenu.h"

class QAction;

namespace meikyu {

/// The story's commands. It is on the menu bar only while there is a story.
class StoryMenu : public CommandMenu {
public:
    StoryMenu(Workspace& workspace, QMainWindow& window, const Panels& panels);

private:
    QList<QAction*> addTools();
    void editTables();
    /// Has the user click its spots, and then places it.
    void beginPlacing(const ReadyMade& event);
    void place(const ReadyMade& event, Spot first, Spot second);
    void paintDarkness();

    const Panels& panels_;
};

} // namespace meikyu
