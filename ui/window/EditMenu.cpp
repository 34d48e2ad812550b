#include "ui/window/EditMenu.h"

namespace meikyu {

EditMenu::EditMenu(Workspace& workspace, QMainWindow& window)
    : CommandMenu(Tr::tr("&Edit"), workspace, window)
{
    addHistoryCommands();
}

void EditMenu::addHistoryCommands()
{
    Keys redoKeys = standardKeys(QKeySequence::Redo, "Ctrl+Y");
    if (!redoKeys.contains(QKeySequence("Ctrl+Shift+Z")))
        redoKeys += keys("Ctrl+Shift+Z");
    QAction* undo = addCommand("undo", {}, standardKeys(QKeySequence::Undo, "Ctrl+Z"),
                               [this] { document().undo(); });
    QAction* redo = addCommand("redo", {}, redoKeys, [this] { document().redo(); });

    const QUndoStack& history = document().history();
    const auto refresh = [undo, redo, &history] {
        undo->setEnabled(history.canUndo());
        redo->setEnabled(history.canRedo());
        undo->setText(Tr::tr("&Undo %1").arg(history.undoText()).trimmed());
        redo->setText(Tr::tr("&Redo %1").arg(history.redoText()).trimmed());
    };
    connect(&history, &QUndoStack::indexChanged, this, refresh);
    refresh();
}

} // namespace meikyu
