#include "ui/window/FileMenu.h"

#include "core/formats/Files.h"
#include "ui/dialogs/ExportDialog.h"
#include "ui/dialogs/FileChoosers.h"
#include "ui/dialogs/NewDialog.h"

#include <QDir>

namespace meikyu {

FileMenu::FileMenu(Workspace& workspace, QMainWindow& window, DocumentFiles& files)
    : CommandMenu(Tr::tr("&File"), workspace, window), files_(files)
{
    addCommand("new", Tr::tr("&New…"), standardKeys(QKeySequence::New, "Ctrl+N"),
               [this] { create(); });
    addCommand("open", Tr::tr("&Open…"), standardKeys(QKeySequence::Open, "Ctrl+O"),
               [this] { open(); });
    QMenu* examples = addMenu(Tr::tr("Open E&xample"));
    addCommand(
        "example-castle", Tr::tr("Castle: three floors with every kind"), {},
        [this] { files_.openExample("castle"); }, examples);
    addSeparator();
    addCommand("save", Tr::tr("&Save"), standardKeys(QKeySequence::Save, "Ctrl+S"),
               [this] { files_.save(); });
    addCommand("save-as", Tr::tr("Save &As…"), standardKeys(QKeySequence::SaveAs, "Ctrl+Shift+S"),
               [this] { files_.saveAs(); });
    addSeparator();
    addCommand("export", Tr::tr("&Export…"), keys("Ctrl+Shift+E"), [this] { exportAs(); });
    addCommand("export-again", Tr::tr("Export A&gain"), keys("Ctrl+E"), [this] { exportAgain(); });
    addSeparator();
    addCommand("quit", Tr::tr("&Quit"), standardKeys(QKeySequence::Quit, "Ctrl+Q"), [&window] {
        window.close();
    })->setMenuRole(QAction::QuitRole);
}

void FileMenu::create()
{
    NewDialog dialog(mainWindow());
    if (dialog.exec() == QDialog::Accepted && files_.confirmDiscard())
        document().reset(dialog.dungeon());
}

void FileMenu::open()
{
    const QString path =
        chooseFileToOpen(mainWindow(), Tr::tr("Open"), QFileInfo(files_.basePath()).path());
    if (!path.isEmpty())
        files_.open(path);
}

void FileMenu::exportAs()
{
    ExportDialog dialog(document().dungeon(), files_.basePath(), mainWindow());
    if (dialog.exec() == QDialog::Accepted)
        writeExport(dialog.settings());
}

void FileMenu::exportAgain()
{
    const ExportSettings settings = document().dungeon().exports();
    if (settings.path.isEmpty())
        exportAs();
    else
        writeExport(settings);
}

void FileMenu::writeExport(const ExportSettings& settings)
{
    if (isSameFile(settings.path, document().path()))
        throw Error(Tr::tr("That is the project's own file. Export to another name."))
            .inFile(settings.path);
    document().edit(Tr::tr("Export Settings"),
                    [&](Snapshot& snapshot) { snapshot.dungeon.editExports() = settings; });
    const Output output = exportDungeon(document().dungeon());
    writeFile(settings.path, output.bytes);
    const QString done = Tr::tr("Exported %1 bytes to %2.")
                             .arg(output.bytes.size())
                             .arg(QDir::toNativeSeparators(settings.path));
    tell((QStringList(done) + output.notes).join("   ").simplified());
}

} // namespace meikyu
