#pragma once

#include "ui/window/Panels.h"
#include "ui/window/Preferences.h"
#include "ui/window/menus/CommandMenu.h"

namespace meikyu {

class MainWindow;

class ViewMenu : public CommandMenu {
public:
    ViewMenu(Workspace& workspace, MainWindow& window, const Panels& panels);

private:
    void addLayerCommands(MapView& map);
    void addNeighbourCommands(MapView& map);
    void addAnalysisCommands(ProblemsPanel& problems);
    /// A submenu that sets a preference to one of `choices`, each a value and its name.
    void addPreference(const QString& title, Preference<QString> preference,
                       const QList<std::pair<QString, QString>>& choices, MainWindow& window);
};

} // namespace meikyu
