#pragma once

#include "ui/window/DocumentExports.h"
#include "ui/window/Panels.h"
#include "ui/window/menus/CommandMenu.h"

namespace meikyu {

class FileMenu : public CommandMenu {
public:
    FileMenu(Workspace& workspace, QMainWindow& window, const Panels& panels, DocumentFiles& files);

private:
    void create();
    void open(const QString& title);
    void listRecentFiles(QMenu& menu);
    void addExportCommands(const Panels& panels);
    void addPictureCommands();
    /// Makes a file's bytes, on any thread.
    using Drawer = std::function<QByteArray(const Progress&)>;
    /// Asks for a file with one of the extensions, and writes what the matching function makes.
    void savePicture(const QString& suffix, const QList<std::pair<QString, Drawer>>& drawers);

    DocumentFiles& files_;
    DocumentExports exports_;
};

} // namespace meikyu
