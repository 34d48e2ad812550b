#include "core/model/story/Uses.h"

#include "core/base/Error.h"

namespace meikyu {

QList<Name> namesIn(const StoryEvent& event)
{
    QList<Name> names;
    event.forEachCommand([&](const Command& command) {
        const Operand sort = infoOf(command.verb).operand;
        if (sort == Operand::Item || sort == Operand::Flag || sort == Operand::Monster)
            names << Name{sort, command.text};
    });
    if (event.becomes)
        names << Name{Operand::Flag, event.becomes->flag};
    return names;
}

QList<Spot> spotsUsing(const Dungeon& dungeon, const Name& name)
{
    QList<Spot> spots;
    dungeon.forEachStoryEvent([&](Spot spot, const StoryEvent& event) {
        if (namesIn(event).contains(name))
            spots << spot;
    });
    return spots;
}

QStringList usesOf(const Dungeon& dungeon, const Name& name)
{
    QStringList lines;
    for (const Spot spot : spotsUsing(dungeon, name))
        lines << spotLabel(spot);
    for (int floor = 0; floor < dungeon.floorCount(); ++floor) {
        if (name.sort == Operand::Monster && dungeon.floor(floor).monsters().contains(name.id))
            lines << Tr::tr("The monsters of %1").arg(floorLabel(floor));
    }
    return lines;
}

QStringList flagsOf(const Dungeon& dungeon)
{
    QStringList flags;
    dungeon.forEachStoryEvent([&](Spot, const StoryEvent& event) {
        for (const Name& name : namesIn(event)) {
            if (name.sort == Operand::Flag)
                flags << name.id;
        }
    });
    flags.removeDuplicates();
    return flags;
}

QString labelOf(const Story& story, const Name& name)
{
    if (name.sort == Operand::Item)
        return story.items.value(indexOfId(story.items, name.id)).name;
    if (name.sort == Operand::Monster)
        return story.monsters.value(indexOfId(story.monsters, name.id)).name;
    return name.id;
}

void renameFlag(Dungeon& dungeon, const QString& from, const QString& to)
{
    if (to != from && (to.isEmpty() || flagsOf(dungeon).contains(to)))
        throw Error(Tr::tr("A flag needs a name that no other flag has."));
    dungeon.forEachStoryEvent([&](Spot spot, StoryEvent event) {
        event.changeCommands([&](Command& command) {
            if (infoOf(command.verb).operand == Operand::Flag && command.text == from)
                command.text = to;
            return true;
        });
        if (event.becomes && event.becomes->flag == from)
            event.becomes->flag = to;
        dungeon.setStoryEvent(spot, event);
    });
}

void removeUnused(Dungeon& dungeon, const Name& name)
{
    constexpr int mostListed = 20;
    Story& story = dungeon.editStory();
    if (const QStringList uses = usesOf(dungeon, name); !uses.isEmpty())
        throw Error(Tr::tr("\"%1\" cannot be deleted while it is in use. Uses: %2")
                        .arg(labelOf(story, name), QString::number(uses.size()))
                    + '\n' + uses.mid(0, mostListed).join('\n'));
    const auto isIt = [&](const auto& thing) { return thing.id == name.id; };
    if (name.sort == Operand::Item)
        story.items.removeIf(isIt);
    else
        story.monsters.removeIf(isIt);
}

} // namespace meikyu
