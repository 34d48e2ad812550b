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
    void open();
    void listRecentFiles(QMenu& menu);
    void addExportCommands(const Panels& panels);
    void addPictureCommands();
    /// Asks for a PNG or SVG file, and writes what the matching function makes.
    void savePicture(const QString& suffix, const std::function<QByteArray()>& png,
                     const std::function<QByteArray()>& svg);

    DocumentFiles& files_;
    DocumentExports exports_;
};

} // namespace meikyu
