#include "core/model/story/Story.h"

#include "core/base/Error.h"

namespace meikyu {
namespace {

template <typename Thing>
void append(QList<Thing>& things, const Thing& thing, int limit)
{
    if (things.size() >= limit)
        throw Error(Tr::tr("A story can have at most %1 items and %2 monsters.")
                        .arg(maxItems)
                        .arg(maxMonsters));
    things << thing;
}

template <typename Thing>
void appendMissing(QList<Thing>& things, const QList<Thing>& others, int limit)
{
    for (const Thing& other : others) {
        if (indexOfId(things, other.id) < 0)
            append(things, other, limit);
    }
}

template <typename Thing>
QString appendNamed(QList<Thing>& things, Thing thing, int limit)
{
    const QString wanted = thing.name.simplified().toLower().replace(' ', '-');
    thing.id = freeName(wanted.isEmpty() ? "unnamed" : wanted,
                        [&](const QString& id) { return indexOfId(things, id) >= 0; });
    append(things, thing, limit);
    return thing.id;
}

} // namespace

void Story::adopt(const Story& other)
{
    appendMissing(items, other.items, maxItems);
    appendMissing(monsters, other.monsters, maxMonsters);
}

QString freeName(const QString& wanted, const std::function<bool(const QString&)>& isTaken)
{
    QString name = wanted;
    for (int number = 2; isTaken(name); ++number)
        name = wanted + ' ' + QString::number(number);
    return name;
}

QString add(Story& story, Item item)
{
    return appendNamed(story.items, std::move(item), maxItems);
}

QString add(Story& story, Monster monster)
{
    return appendNamed(story.monsters, std::move(monster), maxMonsters);
}

} // namespace meikyu
