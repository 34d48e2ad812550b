#include "core/formats/project/UnknownNotes.h"

#include "core/game/Words.h"

namespace meikyu {

QStringList notesOnUnknown(const Project& project)
{
    QStringList notes;
    QStringList names;
    const auto name = [&](const QString& owner, const UnknownMembers& members) {
        for (const QStringList& path : members.keys())
            names << owner + path.join('.');
    };
    name({}, project.unknown);
    for (const Floor& floor : project.dungeon.floors())
        name("floors.", floor.unknown());
    project.dungeon.forEachEvent(
        [&](Position, const Event& event) { name("events.", event.unknown); });
    project.dungeon.forEachStoryEvent([&](Spot, const StoryEvent& event) {
        name("events.", event.unknown);
        event.forEachCommand([&](const Command& command) {
            name(QString("events.%1.").arg(infoOf(command.verb).id), command.unknown);
            for (const Branch& branch : command.branches)
                name("events.choices.", branch.unknown);
        });
    });
    if (const std::optional<Story>& story = project.dungeon.story()) {
        const auto nameEach = [&](const QString& owner, const auto& things) {
            for (const auto& thing : things)
                name(owner, thing.unknown);
        };
        nameEach("story.items.", story->items);
        nameEach("story.monsters.", story->monsters);
        nameEach("story.heroes.", story->heroes);
        for (const QString& id : story->words.keys()) {
            if (!std::ranges::contains(engineWords(), id,
                                       [](const EngineWord& word) { return QString(word.id); }))
                names << "story.words." + id;
        }
    }
    for (const Target& target : project.targets) {
        if (target.isKnown())
            name("targets.", target.unknown);
        else
            notes
                << Tr::tr(
                       "The target in the format \"%1\" is kept, but this Meikyu cannot write it.")
                       .arg(target.format);
    }
    names.removeDuplicates();
    constexpr int mostNamed = 20;
    if (!names.isEmpty())
        notes
            << Tr::tr(
                   "These members of the project mean nothing to this Meikyu, and are kept as they are: %1")
                   .arg(names.mid(0, mostNamed).join(", "));
    return notes;
}

} // namespace meikyu
