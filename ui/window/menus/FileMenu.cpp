#include "ui/window/menus/FileMenu.h"

#include "core/formats/Files.h"
#include "core/formats/ViewSvg.h"
#include "ui/dialogs/ExportDialog.h"
#include "ui/dialogs/FileChoosers.h"
#include "ui/dialogs/NewDialog.h"
#include "ui/dialogs/Wait.h"
#include "ui/views/MapPicture.h"
#include "ui/window/Preferences.h"

#include <QDir>

namespace meikyu {

FileMenu::FileMenu(Workspace& workspace, QMainWindow& window, DocumentFiles& files)
    : CommandMenu(Tr::tr("&File"), workspace, window), files_(files)
{
    addCommand("new", Tr::tr("&New…"), standardKeys(QKeySequence::New, "Ctrl+N"),
               [this] { create(); });
    addCommand("open", Tr::tr("&Open…"), standardKeys(QKeySequence::Open, "Ctrl+O"),
               [this] { open(); });
    QMenu* recent = addMenu(Tr::tr("Open &Recent"));
    connect(this, &QMenu::aboutToShow, this, [this, recent] { listRecentFiles(*recent); });
    QMenu* examples = addMenu(Tr::tr("Open E&xample"));
    addCommand(
        "example-castle", Tr::tr("Castle: three floors with every kind"), {},
        [this] { files_.openExample("castle"); }, examples);
    addCommand(
        "example-catacombs", Tr::tr("Catacombs: thin walls, wrap-around and events"), {},
        [this] { files_.openExample("catacombs"); }, examples);
    addSeparator();
    addCommand("save", Tr::tr("&Save"), standardKeys(QKeySequence::Save, "Ctrl+S"),
               [this] { files_.save(); });
    addCommand("save-as", Tr::tr("Save &As…"), standardKeys(QKeySequence::SaveAs, "Ctrl+Shift+S"),
               [this] { files_.saveAs(); });
    addSeparator();
    addCommand("export", Tr::tr("&Export…"), keys("Ctrl+Shift+E"), [this] { exportAs(false); });
    addCommand("export-game", Tr::tr("Export Game…"), keys("Ctrl+Shift+G"),
               [this] { exportAs(true); });
    addCommand("export-again", Tr::tr("Export A&gain"), keys("Ctrl+E"), [this] { exportAgain(); });
    addPictureCommands();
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

void FileMenu::listRecentFiles(QMenu& menu)
{
    menu.clear();
    for (const QString& path : preferences::recentFiles.get())
        addCommand(
            "recent", QDir::toNativeSeparators(path).replace('&', "&&"), {},
            [this, path] { files_.open(path); }, &menu);
    menu.setEnabled(!menu.isEmpty());
}

void FileMenu::addPictureCommands()
{
    addCommand("map-picture", Tr::tr("Save &Map as Picture…"), {}, [this] {
        const Snapshot now = document().current();
        savePicture(
            floorLabel(now.floorIndex), [now] { return mapPng(now.dungeon, now.floorIndex); },
            [now] { return mapSvg(now.dungeon, now.floorIndex); });
    });
    addCommand("view-picture", Tr::tr("Save &View as Picture…"), {}, [this] {
        const Dungeon dungeon = document().dungeon();
        const Position party = document().party();
        savePicture(
            "view", [=] { return viewPng(dungeon, party); },
            [=] { return viewSvg(dungeon, party); });
    });
}

void FileMenu::savePicture(const QString& suffix, const std::function<QByteArray()>& png,
                           const std::function<QByteArray()>& svg)
{
    const QString path = chooseFileToSave(mainWindow(), Tr::tr("Save Picture"),
                                          files_.basePath() + '-' + suffix + ".png",
                                          {fileFilter("PNG", "png"), fileFilter("SVG", "svg")});
    if (path.isEmpty())
        return;
    const QString extension = QFileInfo(path).suffix().toLower();
    if (extension != "png" && extension != "svg")
        throw Error(Tr::tr("A picture's name must end in .png or .svg.")).inFile(path);
    const std::optional<QByteArray> bytes =
        withProgress(mainWindow(), Tr::tr("Exporting…"), extension == "svg" ? svg : png);
    if (!bytes)
        return;
    writeFile(path, *bytes);
    tell(Tr::tr("Saved %1.").arg(QDir::toNativeSeparators(path)));
}

void FileMenu::exportAs(bool game)
{
    Dungeon dungeon = document().dungeon();
    dungeon.editExports().game = game;
    ExportDialog dialog(dungeon, files_.basePath(), mainWindow());
    if (dialog.exec() == QDialog::Accepted)
        writeExport(dialog.settings());
}

void FileMenu::exportAgain()
{
    const ExportSettings settings = document().dungeon().exports();
    if (settings.path.isEmpty())
        exportAs(settings.game);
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
    const std::optional<Output> made =
        withProgress(mainWindow(), Tr::tr("Exporting…"),
                     [dungeon = document().dungeon()] { return exportDungeon(dungeon); });
    if (!made)
        return;
    const Output& output = *made;
    writeFile(settings.path, output.bytes);
    const QString done = Tr::tr("Exported %1 bytes to %2.")
                             .arg(output.bytes.size())
                             .arg(QDir::toNativeSeparators(settings.path));
    tell((QStringList(done) + output.notes).join("   ").simplified());
}

} // namespace meikyu
