#pragma once

#include "core/edit/Clip.h"
#include "ui/window/DocumentFiles.h"
#include "ui/window/Panels.h"
#include "ui/window/menus/CommandMenu.h"

namespace meikyu {

class EditMenu : public CommandMenu {
public:
    EditMenu(Workspace& workspace, QMainWindow& window, const Panels& panels, DocumentFiles& files);

private:
    void addHistoryCommands();
    void addClipboardCommands();
    void addTransformCommands();
    void addStampCommands(const Panels& panels);
    /// The selection, or else the floor.
    Clip copied() const;
    void copy();
    void keepAsStamp(StampList& list);

    void paste();
    void transform(const QString& label, Transform transform);
    void replace();
    void select(const Area& area);

    DocumentFiles& files_;
};

} // namespace meikyu
