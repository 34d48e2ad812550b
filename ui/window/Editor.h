#pragma once

#include "ui/document/Recovery.h"
#include "ui/window/Appearance.h"
#include "ui/window/MainWindow.h"

namespace meikyu {

/// The running editor: a workspace, its recovery file, and the window that shows it.
class Editor : public QObject {
    Q_OBJECT

public:
    /// Shows the window with the file at `path`, or else the last file, or else the example; then
    /// offers any work that was lost.
    void start(const QString& path = {});

    Workspace& workspace() { return workspace_; }
    MainWindow& window() { return *window_; }

private:
    void makeWindow();
    void changeAppearance();
    void openFirst(const QString& path);
    /// Offers the lost work on the open file first, and then any other that `wanted` accepts.
    void offerRecovery(const std::function<bool(const Recovery::Orphan&)>& wanted);

    Appearance appearance_;
    Workspace workspace_;
    Recovery recovery_{workspace_.document};
    std::unique_ptr<MainWindow> window_;
};

} // namespace meikyu
