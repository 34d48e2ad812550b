#pragma once

#include "ui/window/DocumentFiles.h"
#include "ui/window/Workspace.h"

#include <QMainWindow>

namespace meikyu {

class MapView;

/// Arranges the map, the panels and the menus. The commands live in the menus.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Workspace& workspace);

    DocumentFiles& files() { return files_; }

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    QDockWidget* addPanel(const char* id, const QString& title, QWidget* panel,
                          Qt::DockWidgetArea area);
    void addPanels();
    void addMenusAndToolBar();
    void addStatusBar();
    void refreshTitle();

    Workspace& workspace_;
    DocumentFiles files_;
    MapView* map_;
};

} // namespace meikyu
