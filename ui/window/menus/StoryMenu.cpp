#include "ui/window/menus/StoryMenu.h"

#include "ui/dialogs/Attempt.h"
#include "ui/story/PlaytestDialog.h"
#include "ui/story/ScriptPanel.h"
#include "ui/story/StoryDialog.h"
#include "ui/story/StoryPanel.h"
#include "ui/views/Icons.h"

#include <QAction>
#include <QKeySequence>
#include <QPointer>

namespace meikyu {

StoryMenu::StoryMenu(Workspace& workspace, QMainWindow& window, const Panels& panels)
    : CommandMenu(Tr::tr("&Story"), workspace, window), panels_(panels)
{
    QAction* tables = addCommand("story", Tr::tr("&Title, Items and Monsters…"), keys("F7"),
                                 [this] { editTables(); });
    addCommand("walkthrough", Tr::tr("Show the &Way to Win"), {},
               [this] { panels_.raiseWalkthrough(); });
    QAction* playtest = addCommand("playtest", Tr::tr("&Playtest…"), keys("Ctrl+F5"), [this] {
        PlaytestDialog(document().dungeon(), mainWindow()).exec();
    });
    addSeparator();
    panels.story->setCommands(addTools(), {tables, playtest});
    addSeparator();
    addCommand("remove-story", Tr::tr("&Remove the Story"), {}, [this] {
        document().edit(Tr::tr("Remove the Story"), [](Snapshot& snapshot) {
            snapshot.dungeon.removeStory();
            snapshot.losses =
                QStringList(Tr::tr("The story is gone, with its scripts, items and monsters."));
        });
    });

    connect(&workspace.toolbox, &Toolbox::scriptRequested, this, [this] { panels_.raiseScript(); });
    document().watch(this, [this] {
        const bool hasStory = document().dungeon().story().has_value();
        menuAction()->setVisible(hasStory);
        // Their keys would work even with the menu hidden.
        for (QAction* action : actions())
            action->setEnabled(hasStory);
    });
}

QList<QAction*> StoryMenu::addTools()
{
    Toolbox& toolbox = workspace().toolbox;
    const ToolEntry& entry = toolbox.scriptTool();
    QAction* script = addCommand(entry.id, Tr::tr(entry.name), {QKeySequence(entry.key)},
                                 [this, &toolbox, &entry] {
                                     toolbox.choose(entry);
                                     panels_.raiseScript();
                                 });
    script->setCheckable(true);
    connect(&toolbox, &Toolbox::toolChanged, script,
            [=, &toolbox, &entry] { script->setChecked(&toolbox.inHand() == &entry); });

    QList<QAction*> tools{script};
    for (const ReadyMade& event : readyMadeEvents()) {
        QAction* action = addCommand(QString("story-") + event.id, Tr::tr(event.name), {},
                                     [this, &event] { beginPlacing(event); });
        action->setCheckable(true);
        connect(&toolbox, &Toolbox::toolChanged, action, [action, &toolbox, &event] {
            action->setChecked(toolbox.inHand().name == event.name);
        });
        tools << action;
    }
    return tools << addCommand("story-darkness", Tr::tr("Darkness"), {},
                               [this] { paintDarkness(); });
}

void StoryMenu::editTables()
{
    document().commitDraft();
    StoryDialog dialog(document().dungeon(), mainWindow());
    if (dialog.exec() == QDialog::Accepted)
        document().edit(Tr::tr("Story"),
                        [&](Snapshot& snapshot) { snapshot.dungeon = dialog.dungeon(); });
}

void StoryMenu::beginPlacing(const ReadyMade& event)
{
    // The window, and this menu with it, is made afresh when the language changes.
    const auto ask = [self = QPointer(this), &event](int index,
                                                     const std::function<void(Spot)>& picked) {
        const char* prompt = index == 0 ? event.prompt : event.secondPrompt;
        self->workspace().toolbox.beginPickingSpot(event.name, prompt, event.suitsEdges.at(index),
                                                   [=](Spot spot) {
                                                       if (self)
                                                           picked(spot);
                                                   });
    };
    ask(0, [=, this, &event](Spot first) {
        if (!event.isPair()) {
            place(event, first, first);
            return;
        }
        document().showSpot(first);

        ask(1, [=, this, &event](Spot second) { place(event, first, second); });
    });
}

void StoryMenu::place(const ReadyMade& event, Spot first, Spot second)
{
    const Spot shown = first.floor == second.floor ? first : second;
    const bool wasInUse = !document().dungeon().storyEvent(shown).isEmpty();
    const bool isPlaced = attempt(mainWindow(), [&] {
        document().edit(Tr::tr(event.name), [&](Snapshot& snapshot) {
            snapshot.dungeon.checkRoomForEvents(2);
            event.place(snapshot.dungeon, first, second);
        });
    });
    if (!isPlaced)
        return;
    document().showSpot(shown);
    workspace().toolbox.choose(workspace().toolbox.scriptTool());
    panels_.raiseScript();
    if (wasInUse)
        document().announce(Tr::tr("That was added to the end of the script that was there."));
    else
        panels_.script->focusFirstText();
}

void StoryMenu::paintDarkness()
{
    document().edit(Tr::tr("Darkness"),
                    [](Snapshot& snapshot) { snapshot.dungeon.editStory().darkMarks = true; });
    workspace().palette.setMode(Palette::Mode::MarkOnly);
    workspace().toolbox.choose(workspace().toolbox.entries().front());
    tell(Tr::tr("Drag to paint the mark, which makes cells dark. The eraser rubs it out."));
}

} // namespace meikyu
