#pragma once

#include "ui/window/DocumentFiles.h"
#include "ui/window/Panels.h"
#include "ui/window/menus/CommandMenu.h"

namespace meikyu {

/// The floors, and the dungeon as a whole.
class DungeonMenu : public CommandMenu {
public:
    DungeonMenu(Workspace& workspace, QMainWindow& window, const Panels& panels,
                DocumentFiles& files);

private:
    void addFloorCommands(ListPanel& panel);

    void shiftFloor(int distance);
    void renameFloor();
    void deleteFloor();
    void resizeDungeon();
    void generate(DocumentFiles& files);
    void editSettings();
    void addStory();
};

} // namespace meikyu
