#include "ui/window/menus/DungeonMenu.h"

#include "core/edit/Floors.h"
#include "core/edit/Losses.h"
#include "core/game/GameText.h"
#include "core/game/ReadyMade.h"
#include "ui/dialogs/GenerateDialog.h"
#include "ui/dialogs/ResizeDialog.h"
#include "ui/dialogs/SettingsDialog.h"
#include "ui/panels/ListPanel.h"
#include "ui/story/Languages.h"
#include "ui/story/Playing.h"

#include <QAction>
#include <QFileInfo>
#include <QLineEdit>

namespace meikyu {

DungeonMenu::DungeonMenu(Workspace& workspace, QMainWindow& window, const Panels& panels,
                         DocumentFiles& files)
    : CommandMenu(Tr::tr("&Dungeon"), workspace, window)
{
    QAction* above = addCommand("floor-above", Tr::tr("Go to Floor Above"), keys("PgUp"),
                                [this] { document().showFloor(document().floorIndex() - 1); });
    QAction* below = addCommand("floor-below", Tr::tr("Go to Floor Below"), keys("PgDown"),
                                [this] { document().showFloor(document().floorIndex() + 1); });
    enableWhile(above, [this] { return document().floorIndex() > 0; });
    enableWhile(below,
                [this] { return document().floorIndex() + 1 < document().dungeon().floorCount(); });
    addSeparator();
    addFloorCommands(*panels.floors);
    addSeparator();
    addCommand("resize", Tr::tr("Re&size…"), keys("Ctrl+R"), [this] { resizeDungeon(); });
    onToolbar(addCommand("generate", Tr::tr("&Generate…"), keys("Ctrl+G"),
                         [this, &files] { generate(files); }));
    addCommand("settings", Tr::tr("Se&ttings…"), keys("Ctrl+,"), [this] {
        editSettings();
    })->setMenuRole(QAction::NoRole);
    QAction* story = addCommand("add-story", Tr::tr("Add a Stor&y"), {}, [this] { addStory(); });
    document().watch(story, [this, story] { story->setVisible(!document().dungeon().story()); });
}

void DungeonMenu::addFloorCommands(ListPanel& panel)
{
    QAction* add = addCommand("add-floor", Tr::tr("&Add Floor"), keys("Ctrl+Shift+N"), [this] {
        document().edit(Tr::tr("Add Floor"), [](Snapshot& snapshot) {
            snapshot.restack([&](Dungeon& dungeon) {
                return insertFloors(dungeon, ++snapshot.floorIndex,
                                    Dungeon(dungeon.size(), 1, dungeon.options()));
            });
        });
    });
    QAction* duplicate =
        addCommand("duplicate-floor", Tr::tr("&Duplicate Floor"), keys("Ctrl+Shift+D"), [this] {
            document().edit(Tr::tr("Duplicate Floor"), [](Snapshot& snapshot) {
                snapshot.restack([&](Dungeon& dungeon) {
                    return duplicateFloor(dungeon, snapshot.floorIndex++);
                });
            });
        });
    QAction* rename =
        addCommand("rename-floor", Tr::tr("&Rename Floor…"), keys("F2"), [this] { renameFloor(); });
    QAction* up = addCommand("raise-floor", Tr::tr("Move Floor &Up"), keys("Ctrl+Shift+Up"),
                             [this] { shiftFloor(-1); });
    QAction* down = addCommand("lower-floor", Tr::tr("Move Floor Do&wn"), keys("Ctrl+Shift+Down"),
                               [this] { shiftFloor(1); });
    QAction* remove =
        addCommand("delete-floor", Tr::tr("De&lete Floor"), {}, [this] { deleteFloor(); });
    enableWhile(up, [this] { return document().floorIndex() > 0; });
    enableWhile(down,
                [this] { return document().floorIndex() + 1 < document().dungeon().floorCount(); });
    enableWhile(remove, [this] { return document().dungeon().floorCount() > 1; });
    panel.setCommands({add, duplicate, up, down, remove}, rename);
}

void DungeonMenu::shiftFloor(int distance)
{
    document().edit(Tr::tr("Move Floor"), [distance](Snapshot& snapshot) {
        snapshot.restack([&](Dungeon& dungeon) {
            return moveFloor(dungeon, snapshot.floorIndex, snapshot.floorIndex + distance);
        });
        snapshot.floorIndex += distance;
    });
}

void DungeonMenu::renameFloor()
{
    FormDialog dialog(Tr::tr("Rename Floor"), Tr::tr("Rename"), mainWindow());
    QLineEdit* name =
        dialog.addText("name", floorLabel(document().floorIndex()), document().floor().name());
    name->selectAll();
    if (dialog.exec() == QDialog::Accepted)
        document().edit(Tr::tr("Rename Floor"),
                        [name](Snapshot& snapshot) { snapshot.editFloor().setName(name->text()); });
}

void DungeonMenu::deleteFloor()
{
    document().edit(Tr::tr("Delete Floor"), [](Snapshot& snapshot) {
        snapshot.restack(
            [&](Dungeon& dungeon) { return removeFloor(dungeon, snapshot.floorIndex); });
        snapshot.floorIndex = std::min(snapshot.floorIndex, snapshot.dungeon.floorCount() - 1);
    });
}

void DungeonMenu::resizeDungeon()
{
    ResizeDialog dialog(document().dungeon(), document().floorIndex(), mainWindow());
    if (dialog.exec() != QDialog::Accepted)
        return;
    document().edit(Tr::tr("Resize"), [&](Snapshot& snapshot) {
        snapshot.losses = meikyu::resize(snapshot.dungeon, dialog.newSize(), dialog.offset());
        snapshot.select({});
    });
}

void DungeonMenu::generate(DocumentFiles& files)
{
    GenerateDialog dialog(document().dungeon(), document().floorIndex(), mainWindow());
    if (dialog.exec() != QDialog::Accepted)
        return;
    const Dungeon& generated = dialog.dungeon();
    if (!dialog.makesNewDungeon()) {
        document().edit(Tr::tr("Generate"), [&](Snapshot& snapshot) {
            const Dungeon before = std::exchange(snapshot.dungeon, generated);
            snapshot.losses = laddersChangedBeside(snapshot.floorIndex, before, generated)
                            + lossesBetween(before, generated);
        });
        document().moveParty(facingAWayOn(
            generated,
            cellsOn(generated, document().floorIndex(), isLadder).value(0, document().party())));
    } else if (files.confirmDiscard()) {
        document().reset(generated.story() ? Project{generated} : Project::fitted(generated));
        document().markModified();
        if (dialog.wantsToPlay())
            playStory(document(), generated.start(), mainWindow());
    }
}

void DungeonMenu::addStory()
{
    const Story model{.language = usersLanguage()};
    const QString name = QFileInfo(document().path()).completeBaseName().toUpper();
    const QString title = !name.isEmpty() && lackedCharacters(name).isEmpty()
                            ? name
                            : model.inItsLanguage("THE DUNGEON", "めいきゅう");
    document().edit(Tr::tr("Add a Story"), [&](Snapshot& snapshot) {
        beginStory(snapshot.dungeon, title, model.language);
    });
    document().announce(
        Tr::tr("Choose an event in the Story panel, and click where it goes. F5 plays the game."));
}

void DungeonMenu::editSettings()
{
    SettingsDialog dialog(document().project(), mainWindow());
    if (dialog.exec() == QDialog::Accepted)
        document().edit(Tr::tr("Dungeon Settings"),
                        [&](Snapshot& snapshot) { dialog.applyTo(snapshot); });
}

} // namespace meikyu
