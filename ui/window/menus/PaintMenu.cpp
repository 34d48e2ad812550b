#include "ui/window/menus/PaintMenu.h"

#include "ui/dialogs/Attempt.h"
#include "ui/dialogs/EventDialog.h"
#include "ui/panels/EventsPanel.h"
#include "ui/tools/PaletteKeys.h"
#include "ui/views/Glyphs.h"
#include "ui/views/MapView.h"

namespace meikyu {

PaintMenu::PaintMenu(Workspace& workspace, QMainWindow& window, const Panels& panels)
    : CommandMenu(Tr::tr("&Paint"), workspace, window)
{
    const auto edit = [this] { attempt(mainWindow(), [this] { editEvent(); }); };
    connect(panels.events, &EventsPanel::editRequested, this, edit);
    connect(&workspace.toolbox, &Toolbox::eventRequested, this, edit);
    addTools();
    addSwitch("cell-cursor", Tr::tr("Cell Cursor"), keys("F4"), [this, map = panels.map](bool on) {
        this->workspace().usesCursor = on;
        map->setUsesCursor(on);
        tell(
            on ? Tr::tr(
                     "Arrow keys move the cursor, Enter clicks, and Shift with the arrows drags. F4 returns to walking.")
               : QString());
    })->setChecked(workspace.usesCursor);
    addSeparator();
    addPalette();
}

void PaintMenu::addTools()
{
    Toolbox& toolbox = workspace().toolbox;
    for (const ToolEntry& entry : toolbox.entries()) {
        QAction* action = addCommand(entry.id, Tr::tr(entry.name), {QKeySequence(entry.key)},
                                     [&toolbox, &entry] { toolbox.choose(entry); });
        action->setCheckable(true);
        action->setToolTip(QString("%1 (%2)\n%3")
                               .arg(action->text(),
                                    action->shortcut().toString(QKeySequence::NativeText),
                                    Tr::tr(entry.hint)));
        const auto refresh = [action, &toolbox, &entry] {
            action->setChecked(&entry == &toolbox.chosen());
        };
        connect(&toolbox, &Toolbox::toolChanged, action, refresh);
        refresh();
        onToolbar(action);
    }
    makeAlternatives(toolbarCommands());
}

void PaintMenu::addPalette()
{
    Palette& paints = workspace().palette;
    QMenu* kinds = addMenu(Tr::tr("&Kind"));
    for (const KindInfo& info : kindTable) {
        const Kind kind = info.kind;
        addCommand(
            QString("kind-") + info.id, kindName(kind), {keyFor(kind)},
            [&paints, kind] { paints.setKind(kind); }, kinds)
            ->setIcon(cellIcon(Cell::plain(kind)));
    }
    QMenu* colours = addMenu(Tr::tr("&Colour"));
    for (int index = 0; index < colourCount; ++index) {
        const auto colour = Colour(index);
        addCommand(
            "colour-" + QString::number(index), colourName(colour), {keyFor(colour)},
            [&paints, colour] { paints.setColour(colour); }, colours)
            ->setIcon(colourIcon(colour));
    }
    addCommand("toggle-mark", Tr::tr("Toggle the &Mark"), keys("M"),
               [&paints] { paints.setMarked(!paints.cell().marked()); });
    addSeparator();
    const QStringList modes = Palette::modeNames();
    for (int index = 0; index < modes.size(); ++index)
        addCommand("mode-" + QString::number(index), modes[index], {keyFor(Palette::Mode(index))},
                   [&paints, index] { paints.setMode(Palette::Mode(index)); });
}

void PaintMenu::editEvent()
{
    const Position cell = document().chosenCell();
    EventDialog dialog(document().dungeon(), cell, document().coordinates(), mainWindow());
    if (dialog.exec() != QDialog::Accepted)
        return;
    document().edit(Tr::tr("Event"), [&](Snapshot& snapshot) {
        snapshot.dungeon.checkRoomForEvents(int(snapshot.dungeon.event(cell).isEmpty()));
        snapshot.dungeon.setEvent(cell, dialog.cellEvent());
        // The user has just seen all that changes.
        snapshot.losses = QStringList();
    });
    if (dialog.wantsToPickTarget())
        workspace().toolbox.beginPickingTarget(cell);
}

} // namespace meikyu
