#pragma once

#include "ui/window/DocumentFiles.h"
#include "ui/window/Panels.h"
#include "ui/window/Workspace.h"

#include <QMainWindow>

namespace meikyu {

/// Arranges the map, the panels and the menus. The commands live in the menus.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Workspace& workspace);

    DocumentFiles& files() { return files_; }

    /// Puts the panels back where they started.
    void resetLayout();
    /// Remembers the window's layout, the open file and the view of it.
    void saveView() const;
    /// Returns to the remembered view, if it is of the open file.
    void restoreView();

signals:
    /// The preferred language or theme has changed.
    void appearanceChosen();

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addMenus();
    void addStatusBar();

    void refreshTitle();

    Workspace& workspace_;
    DocumentFiles files_;
    Panels panels_;
    QByteArray defaultLayout_;
};

} // namespace meikyu
