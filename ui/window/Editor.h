#pragma once

#include "ui/window/MainWindow.h"

namespace meikyu {

/// The running editor: a workspace and the window that shows it.
class Editor {
public:
    /// Shows the window with the file at `path`, or with the example if there is none.
    void start(const QString& path = {});

    Workspace& workspace() { return workspace_; }
    MainWindow& window() { return *window_; }

private:
    Workspace workspace_;
    std::unique_ptr<MainWindow> window_;
};

} // namespace meikyu
