#pragma once

#include "ui/window/CommandMenu.h"

namespace meikyu {

class MapView;

class ViewMenu : public CommandMenu {
public:
    ViewMenu(Workspace& workspace, QMainWindow& window, MapView& map);
};

} // namespace meikyu
