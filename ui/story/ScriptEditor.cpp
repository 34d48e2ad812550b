#include "ui/story/ScriptEditor.h"

#include "core/base/Error.h"
#include "core/game/Bestiary.h"
#include "core/game/ReadyMade.h"
#include "core/model/story/Uses.h"
#include "ui/dialogs/Attempt.h"

#include <QPointer>
#include <QScopedValueRollback>

namespace meikyu {
namespace {

void apply(const ScriptEditor::Change& change, Spot spot, Snapshot& snapshot)
{
    StoryEvent event = snapshot.dungeon.storyEvent(spot);
    snapshot.dungeon.checkRoomForEvents(int(event.isEmpty()));
    change(event, snapshot.dungeon.editStory());
    if (std::max(nestingOf(event.touch), nestingOf(event.enter)) > maxNesting)
        throw Error(Tr::tr("Commands can be nested at most %1 deep.").arg(maxNesting));
    snapshot.dungeon.setStoryEvent(spot, event);
    // The user has just seen all that changes.
    snapshot.losses = QStringList();
}

/// A command whose fields are filled in with something that works.
Command newCommand(Verb verb, Story& story, const QStringList& flags, Position here)
{
    constexpr int usualAmount = 10;
    Command command{verb};
    switch (infoOf(verb).operand) {
    case Operand::Item:
        command.text = story.items.isEmpty() ? healingItemOf(story) : story.items.last().id;
        break;
    case Operand::Monster:
        command.text = story.monsters.isEmpty() ? add(story, bestiaryFor(story).first())
                                                : story.monsters.last().id;
        break;
    case Operand::Flag: command.text = flags.isEmpty() ? Tr::tr("flag") : flags.last(); break;
    case Operand::Amount: command.number = usualAmount; break;
    case Operand::Place: command = Command::go(here); break;
    default: break;
    }
    if (verb == Verb::Ask)
        command.branches = yesOrNo(story, {}, {});
    return infoOf(verb).forks ? command.then({}) : command;
}

} // namespace

void ScriptEditor::change(const Change& change)
{
    changeAt(document_.chosenSpot(), change);
}

void ScriptEditor::changeAt(Spot spot, const Change& change)
{
    attempt(owner_, [&] {
        document_.edit(Tr::tr("Script"),
                       [&](Snapshot& snapshot) { apply(change, spot, snapshot); });
    });
}

void ScriptEditor::type(const Change& change)
{
    const QScopedValueRollback typing(isTyping_, true);
    Snapshot draft = document_.current();
    apply(change, document_.chosenSpot(), draft);
    if (draft.dungeon != document_.dungeon())
        document_.showDraft(Tr::tr("Script"), draft);
}

void ScriptEditor::insert(const ScriptFinder& script, int index, Verb verb)
{
    change([&](StoryEvent& event, Story& story) {
        script(event).insert(
            index, newCommand(verb, story, flagsOf(document_.dungeon()), document_.chosenCell()));
    });
    if (verb == Verb::Go)
        pickPlace([=](StoryEvent& event) -> Command& { return script(event)[index]; });
}

void ScriptEditor::pickPlace(const CommandFinder& command)
{
    const Spot spot = document_.chosenSpot();
    toolbox_.beginPickingSpot(
        QT_TRANSLATE_NOOP("Tr", "Script"),
        QT_TRANSLATE_NOOP(
            "Tr",
            "Click where the party goes; PgUp and PgDown change floor. Esc leaves it as it is."),
        false, [self = QPointer(this), spot, command](Spot place) {
            if (!self)
                return;
            self->changeAt(
                spot, [&](StoryEvent& event, Story&) { command(event).place = place.position(); });
            self->document_.showSpot(spot);
        });
}

} // namespace meikyu
