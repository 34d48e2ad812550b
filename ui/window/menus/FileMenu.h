#pragma once

#include "ui/window/DocumentFiles.h"
#include "ui/window/menus/CommandMenu.h"

namespace meikyu {

class FileMenu : public CommandMenu {
public:
    FileMenu(Workspace& workspace, QMainWindow& window, DocumentFiles& files);

private:
    void create();
    void open();
    void listRecentFiles(QMenu& menu);
    /// Asks for a PNG or SVG file, and writes what the matching function makes.
    void savePicture(const QString& suffix, const std::function<QByteArray()>& png,
                     const std::function<QByteArray()>& svg);
    void addPictureCommands();
    void exportAs(bool game);
    void exportAgain();
    void writeExport(const ExportSettings& settings);

    DocumentFiles& files_;
};

} // namespace meikyu
