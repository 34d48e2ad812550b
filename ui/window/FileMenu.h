#pragma once

#include "ui/window/CommandMenu.h"
#include "ui/window/DocumentFiles.h"

namespace meikyu {

class FileMenu : public CommandMenu {
public:
    FileMenu(Workspace& workspace, QMainWindow& window, DocumentFiles& files);

private:
    void create();
    void open();
    void exportAs();
    void exportAgain();
    void writeExport(const ExportSettings& settings);

    DocumentFiles& files_;
};

} // namespace meikyu
