#include "ui/window/menus/EditMenu.h"

#include "core/formats/Format.h"
#include "ui/dialogs/Attempt.h"
#include "ui/dialogs/ReplaceDialog.h"
#include "ui/document/Clipboard.h"
#include "ui/panels/ListPanel.h"
#include "ui/panels/StampList.h"

#include <QAction>
#include <QClipboard>
#include <QFile>
#include <QGuiApplication>
#include <QLineEdit>

namespace meikyu {

EditMenu::EditMenu(Workspace& workspace, QMainWindow& window, const Panels& panels,
                   DocumentFiles& files)
    : CommandMenu(Tr::tr("&Edit"), workspace, window), files_(files)
{
    addHistoryCommands();
    addSeparator();
    addClipboardCommands();
    addSeparator();
    addCommand("select-all", Tr::tr("Select &All"), standardKeys(QKeySequence::SelectAll, "Ctrl+A"),
               [this] { select(Area(document().dungeon().rect())); });
    addCommand("select-none", Tr::tr("Select &None"), keys("Ctrl+Shift+A"), [this] { select({}); });
    addCommand("cancel", Tr::tr("Cancel or Drop the Selection"), keys("Esc"), [this, &workspace] {
        if (!workspace.toolbox.cancel())
            select({});
        mainWindow()->centralWidget()->setFocus();
    });
    addSeparator();
    addTransformCommands();
    addSeparator();
    addCommand("replace", Tr::tr("R&eplace…"), keys("Ctrl+H"), [this] { replace(); });
    addStampCommands(panels);
}

void EditMenu::addHistoryCommands()
{
    Keys redoKeys = standardKeys(QKeySequence::Redo, "Ctrl+Y");
    if (!redoKeys.contains(QKeySequence("Ctrl+Shift+Z")))
        redoKeys += keys("Ctrl+Shift+Z");
    QAction* undo = addCommand("undo", {}, standardKeys(QKeySequence::Undo, "Ctrl+Z"),
                               [this] { document().undo(); });
    QAction* redo = addCommand("redo", {}, redoKeys, [this] { document().redo(); });

    // What they are called where there is no last step to name.
    undo->setIconText(Tr::tr("Undo"));
    redo->setIconText(Tr::tr("Redo"));
    onToolbar(undo);
    onToolbar(redo);
    const History& history = document().history();
    const auto refresh = [undo, redo, &history] {
        undo->setEnabled(history.canUndo());
        redo->setEnabled(history.canRedo());
        undo->setText(Tr::tr("&Undo %1").arg(history.labelOf(history.index() - 1)).trimmed());
        redo->setText(Tr::tr("&Redo %1").arg(history.labelOf(history.index())).trimmed());
        for (QAction* action : {undo, redo})
            action->setToolTip(withoutAccessKey(action->text()));
    };
    connect(&document(), &Document::historyChanged, this, refresh);
    refresh();
}

void EditMenu::addClipboardCommands()
{
    QAction* cut =
        addCommand("cut", Tr::tr("Cu&t"), standardKeys(QKeySequence::Cut, "Ctrl+X"), [this] {
            document().edit(Tr::tr("Cut"), [](Snapshot& snapshot) {
                copyToClipboard(snapshot.cutSelection());
                // The clipboard has all that was taken.
                snapshot.losses = QStringList();
            });
        });
    addCommand("copy", Tr::tr("&Copy"), standardKeys(QKeySequence::Copy, "Ctrl+C"),
               [this] { copy(); });
    addCommand("paste", Tr::tr("&Paste"), standardKeys(QKeySequence::Paste, "Ctrl+V"),
               [this] { paste(); });
    QAction* erase =
        addCommand("delete", Tr::tr("&Delete"), keys("Del") + keys("Backspace"), [this] {
            document().edit(Tr::tr("Delete"), [](Snapshot& snapshot) { snapshot.cutSelection(); });
        });
    for (QAction* action : {cut, erase})
        enableWhile(action, [this] { return !document().current().selection.isEmpty(); });
}

void EditMenu::addTransformCommands()
{
    const auto add = [this](const char* id, const QString& text, const char* key, Transform which) {
        QAction* action =
            addCommand(id, text, keys(key), [this, text, which] { transform(text, which); });
        const auto refresh = [this, action] {
            action->setEnabled(workspace().toolbox.isPasting()
                               || !document().current().selection.isEmpty());
        };
        connect(&workspace().toolbox, &Toolbox::toolChanged, action, refresh);
        document().watch(action, refresh);
        return action;
    };
    onToolbar(add("flip-horizontal", Tr::tr("Flip Horizontally"), "X", Transform::FlipHorizontal));
    onToolbar(add("flip-vertical", Tr::tr("Flip Vertically"), "Y", Transform::FlipVertical));
    onToolbar(add("rotate-right", Tr::tr("Rotate Right"), "Z", Transform::RotateRight));
    add("rotate-left", Tr::tr("Rotate Left"), "Shift+Z", Transform::RotateLeft);
}

void EditMenu::addStampCommands(const Panels& panels)
{
    StampList* list = panels.stamps;
    QAction* add = addCommand("add-stamp", Tr::tr("Keep as &Stamp…"), keys("Ctrl+T"),
                              [this, list] { keepAsStamp(*list); });
    enableWhile(add, [this] { return !document().current().selection.isEmpty(); });
    QAction* remove = addCommand("remove-stamp", Tr::tr("Delete Stamp"), {}, [this, list] {
        const std::optional<Stamp> stamp = list->pickedStamp();
        if (stamp
            && confirm(mainWindow(),
                       Tr::tr("Delete the stamp \"%1\"? This cannot be undone.").arg(stamp->name),
                       Tr::tr("Delete")))
            QFile::remove(stamp->path);
        list->reload();
    });
    removeAction(remove);
    panels.stampsPanel->setCommands({add, remove});
    connect(list, &QTableView::clicked, this, [this, list] {
        if (const std::optional<Stamp> stamp = list->pickedStamp())
            attempt(mainWindow(), [&] { workspace().toolbox.beginPaste(stamp->clip); });
    });
}

void EditMenu::keepAsStamp(StampList& list)
{
    FormDialog dialog(Tr::tr("Keep as Stamp"), Tr::tr("Keep"), mainWindow());
    QLineEdit* name = dialog.addText("name", Tr::tr("&Name:"), Tr::tr("Room"));
    name->selectAll();
    if (dialog.exec() != QDialog::Accepted)
        return;
    const Clip clip = copied();
    saveStamp(name->text(), clip);
    if (std::ranges::any_of(clip.events, [](const Clip::CarriedEvent& carried) {
            return carried.event.target && !carried.target;
        }))
        document().announce(Tr::tr(
            "A stamp cannot keep a target outside itself, so its warp there is a random one."));
    list.reload();
    tell(Tr::tr("The stamp is in the Stamps panel."));
}

Clip EditMenu::copied() const
{
    const Snapshot& now = document().current();
    return copyOf(now.dungeon, now.floorIndex, now.selectionOrFloor());
}

void EditMenu::copy()
{
    const Clip clip = copied();
    copyToClipboard(clip);
    tell(Tr::tr("Copied %1x%2 cells.").arg(clip.size.width()).arg(clip.size.height()));
}

void EditMenu::paste()
{
    if (const std::optional<Clip> clip = clipOnClipboard())
        workspace().toolbox.beginPaste(*clip);
    else if (const QString text = QGuiApplication::clipboard()->text(); !text.isEmpty())
        files_.import({text.toUtf8()});
    else
        tell(Tr::tr("The clipboard holds no text."));
}

void EditMenu::transform(const QString& label, Transform transform)
{
    if (workspace().toolbox.transformPaste(transform))
        return;
    document().edit(label, [&](Snapshot& snapshot) {
        snapshot.hold(snapshot.lifted().transformed(transform));
    });
}

void EditMenu::replace()
{
    ReplaceDialog dialog(document().dungeon().cell(document().chosenCell()),
                         workspace().palette.cell(), !document().current().selection.isEmpty(),
                         mainWindow());
    if (dialog.exec() != QDialog::Accepted)
        return;
    using Scope = ReplaceDialog::Scope;
    int count = 0;
    document().edit(Tr::tr("Replace"), [&](Snapshot& snapshot) {
        const Area area =
            dialog.scope() == Scope::Selection ? snapshot.selection : Area(snapshot.dungeon.rect());
        for (int floor = 0; floor < snapshot.dungeon.floorCount(); ++floor) {
            if (floor == snapshot.floorIndex || dialog.scope() == Scope::Dungeon)
                count += meikyu::replace(snapshot.dungeon.editFloor(floor), area, dialog.wanted(),
                                         dialog.replacement());
        }
    });
    tell(Tr::tr("Cells replaced: %1").arg(count));
}

void EditMenu::select(const Area& area)
{
    document().edit({}, [&](Snapshot& snapshot) { snapshot.select(area); });
}

} // namespace meikyu
