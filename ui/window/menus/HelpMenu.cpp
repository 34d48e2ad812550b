#include "ui/window/menus/HelpMenu.h"

#include "ui/dialogs/ManualWindow.h"
#include "ui/dialogs/ShortcutsDialog.h"

#include <QMessageBox>
#include <QPointer>

namespace meikyu {

HelpMenu::HelpMenu(Workspace& workspace, QMainWindow& window)
    : CommandMenu(Tr::tr("&Help"), workspace, window)
{
    addCommand("manual", Tr::tr("&Manual"), keys("Shift+F1"),
               [&window, manual = QPointer<ManualWindow>()]() mutable {
                   if (!manual)
                       manual = new ManualWindow(&window);
                   manual->show();
                   manual->raise();
               });
    addCommand("shortcuts", Tr::tr("&Keys and Mouse"), keys("F1"),
               [&window] { ShortcutsDialog(*window.menuBar(), &window).exec(); });
    addCommand("about", Tr::tr("&About Meikyu"), {}, [&window] {
        QMessageBox::about(
            &window, "Meikyu",
            "<h3>Meikyu 迷宮 " MEIKYU_VERSION "</h3>"
                + Tr::tr("An editor for first-person grid dungeons at one byte a cell."));
    })->setMenuRole(QAction::AboutRole);
}

} // namespace meikyu
