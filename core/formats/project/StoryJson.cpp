#include "core/formats/project/StoryJson.h"

#include "core/base/Entries.h"
#include "core/model/story/Script.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace meikyu {
namespace {

using Effect = Item::Effect;

/// The effects that have a power.
constexpr std::pair<Effect, const char*> powers[] = {
    {Effect::Heals, "heals"}, {Effect::Attack, "attack"}, {Effect::Defence, "defence"}};

QStringList languageIds()
{
    return {"english", "kana"};
}

QStringList colourIds()
{
    QStringList ids;
    for (const ColourInfo& info : colourTable)
        ids << QString(info.name).toLower();
    return ids;
}

Figures readFigures(const JsonNode& node, Figures usual, int mostHp)
{
    return {node["hp"].numberOr(usual.hp, 1, mostHp),
            node["attack"].numberOr(usual.attack, 0, maxFigure),
            node["defence"].numberOr(usual.defence, 0, maxFigure)};
}

QJsonObject fighterJson(const QString& name, Figures figures)
{
    return {{"name", name},
            {"hp", figures.hp},
            {"attack", figures.attack},
            {"defence", figures.defence}};
}

void readMembers(Item& item, const JsonNode& node)
{
    const auto take = [&](Effect effect) {
        if (std::exchange(item.effect, effect) != Effect::None)
            throw node.error(
                Tr::tr("an item has at most one of heals, attack, defence and light."));
    };
    for (const auto& [effect, id] : powers) {
        if (node[id].exists()) {
            take(effect);
            item.power = node[id].number(0, maxFigure);
        }
    }
    const JsonNode light = node["light"];
    if (light.isNumber() ? light.number(0, maxFigure) > 0 : light.flagOr(false))
        take(Effect::Light);
}

DotPicture readPicture(const JsonNode& list)
{
    static const QRegularExpression dots(QString(R"(\A[#.]{0,%1}\z)").arg(maxPictureSide));
    DotPicture rows;
    qsizetype width = 0;
    for (const JsonNode& row : list.itemsIfAny(maxPictureSide)) {
        if (!dots.match(row.text()).hasMatch())
            throw row.error(
                Tr::tr("a row of a picture has up to %1 of \"#\" and \".\".").arg(maxPictureSide));
        rows << row.text();
        width = std::max(width, rows.last().size());
    }
    for (QString& row : rows)
        row = row.leftJustified(width, '.');
    return rows;
}

void readMembers(Monster& monster, const JsonNode& node)
{
    monster.figures = readFigures(node, monster.figures, maxAmount);
    monster.gold = node["gold"].numberOr(monster.gold, 0, maxAmount);
    monster.experience = node["experience"].numberOr(monster.experience, 0, maxAmount);
    if (const JsonNode colour = node["colour"]; colour.exists())
        monster.colour = Colour(colour.isNumber() ? colour.number(0, colourCount - 1)
                                                  : colour.oneOf(colourIds()));
    monster.picture = readPicture(node["picture"]);
}

/// Items or monsters.
template <typename Thing>
QList<Thing> readThings(const JsonNode& list, int limit)
{
    QList<Thing> things;
    for (const JsonNode& node : list.itemsIfAny(limit)) {
        Thing thing{.id = node["id"].text()};
        if (indexOfId(things, thing.id) >= 0)
            throw node.error(Tr::tr("the id \"%1\" is used twice.").arg(thing.id));
        thing.name = node["name"].textOr(thing.id.toUpper());
        readMembers(thing, node);
        thing.unknown = node.unasked();
        things << thing;
    }
    return things;
}

Hero readHero(const JsonNode& node)
{
    if (node.isText())
        return {node.text()};
    return {node["name"].textOr({}), readFigures(node, Hero().figures, maxFigure), node.unasked()};
}

QJsonObject jsonOf(const Item& item)
{
    QJsonObject json{{"id", item.id}, {"name", item.name}};
    for (const auto& [effect, id] : powers) {
        if (item.effect == effect)
            json[id] = item.power;
    }
    if (item.effect == Effect::Light)
        json["light"] = true;
    return json;
}

QJsonObject jsonOf(const Monster& monster)
{
    QJsonObject json = fighterJson(monster.name, monster.figures);
    json["id"] = monster.id;
    json["gold"] = monster.gold;
    json["experience"] = monster.experience;
    json["colour"] = int(monster.colour);
    json["picture"] = QJsonArray::fromStringList(monster.picture);
    return json;
}

QJsonObject jsonOf(const Hero& hero)
{
    return fighterJson(hero.name, hero.figures);
}

template <typename Thing>
QJsonArray listJson(const QList<Thing>& things)
{
    QJsonArray list;
    for (const Thing& thing : things)
        list << withUnknown(jsonOf(thing), thing.unknown);
    return list;
}

} // namespace

Story readStory(const JsonNode& node)
{
    Story story{.title = node["title"].textOr({}),
                .intro = node["intro"].textOr({}),
                .items = readThings<Item>(node["items"], maxItems),
                .monsters = readThings<Monster>(node["monsters"], maxMonsters),
                .darkMarks = node["darkMarks"].flagOr(false)};
    if (node["heroes"].exists()) {
        story.heroes.clear();
        for (const JsonNode& hero : node["heroes"].items(1, maxHeroes))
            story.heroes << readHero(hero);
    }
    if (const JsonNode language = node["language"]; language.exists())
        story.language =
            Story::Language(language.oneOf(languageIds() << "en" << "ja") % languageIds().size());
    for (const QString& id : node["words"].keys())
        story.words[id] = node["words"][id].text();
    return story;
}

QJsonObject storyJson(const Story& story)
{
    QJsonObject words;
    for (const auto [id, text] : entriesOf(story.words))
        words[id] = text;
    return {{"title", story.title},
            {"intro", story.intro},
            {"items", listJson(story.items)},
            {"monsters", listJson(story.monsters)},
            {"heroes", listJson(story.heroes)},
            {"darkMarks", story.darkMarks},
            {"language", languageIds().at(int(story.language))},
            {"words", words}};
}

} // namespace meikyu
