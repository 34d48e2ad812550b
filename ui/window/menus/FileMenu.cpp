#include "ui/window/menus/FileMenu.h"

#include "core/formats/Files.h"
#include "core/formats/ViewSvg.h"
#include "ui/dialogs/AtlasDialog.h"
#include "ui/dialogs/FileChoosers.h"
#include "ui/dialogs/NewDialog.h"
#include "ui/dialogs/Wait.h"
#include "ui/panels/ListPanel.h"
#include "ui/panels/TargetList.h"
#include "ui/views/ScenePainter.h"
#include "ui/window/Preferences.h"

#include <QAction>
#include <QDir>
#include <QFileInfo>
#include <QPainter>

namespace meikyu {

FileMenu::FileMenu(Workspace& workspace, QMainWindow& window, const Panels& panels,
                   DocumentFiles& files)
    : CommandMenu(Tr::tr("&File"), workspace, window), files_(files),
      exports_(workspace.document, files, &window)
{
    onToolbar(addCommand("new", Tr::tr("&New…"), standardKeys(QKeySequence::New, "Ctrl+N"),
                         [this] { create(); }));
    onToolbar(addCommand("open", Tr::tr("&Open…"), standardKeys(QKeySequence::Open, "Ctrl+O"),
                         [this] { open(Tr::tr("Open")); }));
    QMenu* recent = addMenu(Tr::tr("Open &Recent"));
    connect(this, &QMenu::aboutToShow, this, [this, recent] { listRecentFiles(*recent); });
    QMenu* exampleMenu = addMenu(Tr::tr("Open E&xample"));
    for (const Example& example : examples)
        addCommand(
            QString("example-") + example.id, Tr::tr(example.summary), {},
            [this, example] { files_.openExample(example); }, exampleMenu);
    // Open does this too, but those who have a map in another form look for it by this name.
    addCommand("import", Tr::tr("&Import a Map…"), {}, [this] { open(Tr::tr("Import a Map")); });
    addSeparator();
    onToolbar(addCommand("save", Tr::tr("&Save"), standardKeys(QKeySequence::Save, "Ctrl+S"),
                         [this] { files_.save(); }));
    addCommand("save-as", Tr::tr("Save &As…"), standardKeys(QKeySequence::SaveAs, "Ctrl+Shift+S"),
               [this] { files_.saveAs(); });
    addSeparator();
    addExportCommands(panels);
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
        document().reset({dialog.dungeon()});
}

void FileMenu::open(const QString& title)
{
    const QString path = chooseFileToOpen(mainWindow(), title, QFileInfo(files_.basePath()).path());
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
    addCommand("atlas", Tr::tr("Save &Map as Atlas…"), {}, [this] {
        AtlasDialog dialog(document().dungeon(), document().floorIndex(),
                           document().coordinates().fromBottom, mainWindow());
        if (dialog.exec() != QDialog::Accepted)
            return;
        const Atlas atlas = dialog.atlas();
        savePicture(
            atlas.floors.size() == 1 ? floorLabel(atlas.floors.first()) : Tr::tr("atlas"),
            {{"pdf", [atlas](const Progress& progress) { return pdfOf(atlas.pages(), progress); }},
             {"png", [atlas](const Progress& progress) { return pngOf(atlas.poster(), progress); }},
             {"svg",
              [atlas](const Progress& progress) { return svgOf(atlas.poster(), progress); }}});
    });
    addCommand("view-picture", Tr::tr("Save &View as Picture…"), {}, [this] {
        constexpr QRect frame(0, 0, 1200, 900);
        const Dungeon dungeon = document().dungeon();
        const Position party = document().party();
        const Picture view{frame.size(), [=](QPainter& painter, const Progress&) {
                               drawScene(painter, frame, sceneFrom(dungeon, party));
                           }};
        savePicture("view",
                    {{"png", [view](const Progress& progress) { return pngOf(view, progress); }},
                     {"svg", [=](const Progress&) { return viewSvg(dungeon, party); }}});
    });
}

void FileMenu::savePicture(const QString& suffix, const QList<std::pair<QString, Drawer>>& drawers)
{
    QStringList filters;
    QStringList extensions;
    for (const auto& [extension, drawer] : drawers) {
        filters << fileFilter(extension.toUpper(), extension);
        extensions << extension;
    }
    const QString path =
        chooseFileToSave(mainWindow(), Tr::tr("Save Picture"),
                         files_.basePath() + '-' + suffix + '.' + extensions.first(), filters);
    if (path.isEmpty())
        return;
    const qsizetype index = extensions.indexOf(QFileInfo(path).suffix().toLower());
    if (index < 0)
        throw Error(
            Tr::tr("The name must end in one of these: %1").arg('.' + extensions.join(" .")))
            .inFile(path);
    const std::optional<QByteArray> bytes =
        withProgress(mainWindow(), Tr::tr("Exporting…"), drawers[index].second);
    if (!bytes)
        return;
    writeFile(path, *bytes);
    tell(Tr::tr("Saved %1.").arg(QDir::toNativeSeparators(path)));
}

void FileMenu::addExportCommands(const Panels& panels)
{
    QAction* add = onToolbar(addCommand("export", Tr::tr("&Export…"), keys("Ctrl+Shift+E"),
                                        [this] { exports_.exportAs(false); }));
    QAction* addGame = addCommand("export-game", Tr::tr("Export &Game…"), keys("Ctrl+Shift+G"),
                                  [this] { exports_.exportAs(true); });
    addCommand("edit-program", Tr::tr("Edit the Game's &Program"), keys("Ctrl+Shift+B"),
               [this] { exports_.editProgram(); });
    QAction* all = addCommand("export-all", Tr::tr("Export A&ll"), keys("Ctrl+E"),
                              [this] { exports_.exportAll(); });

    TargetList* list = panels.targets;
    QMenu* menu = addMenu(Tr::tr("Selecte&d Export"));
    const auto change = [this, list](const QString& label, void (*apply)(QList<Target>&, int)) {
        document().edit(label,
                        [&](Snapshot& snapshot) { apply(snapshot.targets, *list->picked()); });
    };
    QAction* edit = addCommand(
        "edit-target", Tr::tr("&Change Export…"), {},
        [this, list] { exports_.edit(*list->picked()); }, menu);
    QAction* first = addCommand(
        "first-target", Tr::tr("Move Export to the &Top"), {},
        [change, list] {
            change(Tr::tr("Move Export"),
                   [](QList<Target>& targets, int index) { targets.move(index, 0); });
            list->selectRow(0);
        },
        menu);
    QAction* remove = addCommand(
        "remove-target", Tr::tr("&Remove Export from the List"), {},
        [change] {
            change(Tr::tr("Remove Export"),
                   [](QList<Target>& targets, int index) { targets.removeAt(index); });
        },
        menu);

    const auto refresh = [=, this] {
        const std::optional<int> index = list->picked();
        edit->setEnabled(index && document().project().targets.value(*index).isKnown());
        first->setEnabled(index > 0);
        remove->setEnabled(index.has_value());
    };
    connect(list, &TargetList::pickChanged, this, refresh);
    refresh();
    panels.exports->setCommands({all, add, addGame, edit, first, remove}, edit);
}

} // namespace meikyu
