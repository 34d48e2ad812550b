#include "core/game/ReadyMade.h"

#include "core/base/Error.h"
#include "core/game/Bestiary.h"
#include "core/game/Engine.h"
#include "core/model/story/Uses.h"

namespace meikyu {
namespace {

using enum Verb;

constexpr int herbPower = 20;
constexpr int herbPrice = 10;
/// A pit does this harm on the top floor, and one more on each below. That stays about an eighth of
/// the usual hero's health.
constexpr int pitHarm = 4;
/// These two grow with the depth, by as much again for each floor.
constexpr int tollPrice = 20;
constexpr int levelsPerFloor = 2;

/// The one of two texts that is in the story's language.
QString in(Dungeon& dungeon, const char* english, const char* kana)
{
    return dungeon.editStory().inItsLanguage(english, kana);
}

Command say(Dungeon& dungeon, const char* english, const char* kana)
{
    return Command::with(Say, in(dungeon, english, kana));
}

Command once(const Script& script)
{
    return Command{Once}.then(script);
}

Command askWhether(Dungeon& dungeon, const QString& question, const Script& yes,
                   const Script& no = {})
{
    return {.verb = Ask, .text = question, .branches = yesOrNo(dungeon.editStory(), yes, no)};
}

/// Throws an Error rather than paint over a ladder, a chest or a warp.
void checkIsFree(const Dungeon& dungeon, Spot spot)
{
    if (const Kind kind = dungeon.kind(spot); isOpen(kind) && !isPlainFloor(kind))
        throw Error(Tr::tr("That would replace what is there: %1.").arg(kindName(kind)));
}

void checkIsGround(const Dungeon& dungeon, Spot spot)
{
    if (isSolid(dungeon.kind(spot)))
        throw Error(Tr::tr("The party cannot stand in a wall. Choose an open cell."));
}

void addTouch(Dungeon& dungeon, Spot spot, const Script& script)
{
    StoryEvent event = dungeon.storyEvent(spot);
    event.touch += script;
    dungeon.setStoryEvent(spot, event);
}

void addEnter(Dungeon& dungeon, Spot spot, const Script& script)
{
    checkIsGround(dungeon, spot);
    StoryEvent event = dungeon.storyEvent(spot);
    event.enter += script;
    dungeon.setStoryEvent(spot, event);
}

void placeMessage(Dungeon& dungeon, Spot spot, Spot /*second*/)
{
    addEnter(dungeon, spot, {say(dungeon, "A COLD WIND BLOWS.", "つめたい かぜが ふいている。")});
}

void placeSign(Dungeon& dungeon, Spot spot, Spot /*second*/)
{
    addTouch(dungeon, spot,
             {say(dungeon, "TURN BACK WHILE YOU CAN.", "ひきかえすなら いまのうちだ。")});
}

void placeChest(Dungeon& dungeon, Spot spot, Spot /*second*/)
{
    addChest(dungeon, spot, healingItemOf(dungeon.editStory()));
}

void placeLock(Dungeon& dungeon, Spot door, Spot chest)
{
    const QList<Item> items = dungeon.editStory().items;
    const QString name = freeName(in(dungeon, "KEY", "かぎ"), [&](const QString& wanted) {
        return std::ranges::contains(items, wanted, &Item::name);
    });
    const QString key = add(dungeon.editStory(), Item{.name = name});
    checkIsFree(dungeon, door);
    if (door == chest)
        throw Error(Tr::tr("The key cannot lie in its own door."));
    setKind(dungeon, door, Kind::ClosedDoor);
    addTouch(dungeon, door,
             {once({Command::with(IfHas, key)
                        .then({Command::with(Take, key),
                               say(dungeon, "THE KEY TURNS.", "かぎが まわった。")},
                              {say(dungeon, "IT IS LOCKED.", "かぎが かかっている。"), {Stop}})})});
    addChest(dungeon, chest, key);
}

void placeLever(Dungeon& dungeon, Spot lever, Spot wall)
{
    const QStringList flags = flagsOf(dungeon);
    const QString flag = freeName(in(dungeon, "lever", "レバー"),
                                  [&](const QString& name) { return flags.contains(name); });
    const Script script{
        Command::with(IfFlag, flag)
            .then({say(dungeon, "THE LEVER IS DOWN.", "レバーは さがっている。")},
                  {askWhether(
                      dungeon,
                      in(dungeon, "THERE IS A LEVER. PULL IT?", "レバーが ある。ひきますか?"),
                      {Command::with(Set, flag), say(dungeon, "STONE GRINDS, FAR AWAY.",
                                                     "とおくで いしの うごく おとが した。")})})};
    if (lever.isEdge() || !isOpen(dungeon.kind(lever)))
        addTouch(dungeon, lever, script);
    else
        addEnter(dungeon, lever, script);

    checkIsFree(dungeon, wall);
    setKind(dungeon, wall, Kind::Wall);
    StoryEvent event = dungeon.storyEvent(wall);
    if (event.becomes)
        throw Error(Tr::tr("A flag changes that wall already."));
    event.becomes = {Kind::Passage, flag};
    dungeon.setStoryEvent(wall, event);
}

void placePit(Dungeon& dungeon, Spot spot, Spot /*second*/)
{
    addEnter(dungeon, spot,
             {Command::with(Hurt, pitHarm + spot.floor), say(dungeon, "A PIT!", "おとしあなだ!")});
}

void placeChute(Dungeon& dungeon, Spot spot, Spot /*second*/)
{
    const Position below = spot.position().down();
    if (!isOpen(dungeon.kind(below)))
        throw Error(Tr::tr("A chute needs an open cell on the floor beneath it."));
    addEnter(dungeon, spot,
             {say(dungeon, "THE FLOOR GIVES WAY!", "ゆかが ぬけた!"), Command::go(below)});
}

void placeSpinner(Dungeon& dungeon, Spot spot, Spot /*second*/)
{
    addEnter(dungeon, spot, {Command::with(Verb::Turn, int(Turn::Random))});
}

void placeLift(Dungeon& dungeon, Spot first, Spot second)
{
    for (const auto& [from, to] : {std::pair(first, second), std::pair(second, first)})
        addEnter(
            dungeon, from,
            {askWhether(dungeon, in(dungeon, "A LIFT. RIDE IT?", "エレベーターだ。のりますか?"),
                        {Command::go(to.position())})});
}

void placeTeleport(Dungeon& dungeon, Spot from, Spot to)
{
    checkIsGround(dungeon, to);
    addEnter(dungeon, from, {Command::go(to.position())});
}

void placeSpring(Dungeon& dungeon, Spot spot, Spot /*second*/)
{
    addEnter(dungeon, spot,
             {Command::with(Heal, engine::MostHp),
              say(dungeon, "YOU DRINK FROM A CLEAR SPRING.", "すんだ いずみの みずを のんだ。")});
}

Command sayTooPoor(Dungeon& dungeon)
{
    return say(dungeon, "YOU HAVE TOO LITTLE GOLD.", "おかねが たりない。");
}

void placeShop(Dungeon& dungeon, Spot spot, Spot /*second*/)
{
    const QString item = healingItemOf(dungeon.editStory());
    const QString label = QString("%1  %2G").arg(labelOf(*dungeon.story(), {Operand::Item, item}),
                                                 QString::number(herbPrice));
    const Script sale{
        Command::with(Pay, herbPrice).then({Command::with(Give, item)}, {sayTooPoor(dungeon)})};
    addEnter(dungeon, spot,
             {{.verb = Ask,
               .text = in(dungeon, "\"WHAT WILL IT BE?\"", "「なにに するかね?」"),
               .branches = {{sale, label}, {{}, in(dungeon, "NOTHING", "やめる")}}}});
}

void placeToll(Dungeon& dungeon, Spot spot, Spot /*second*/)
{
    const int price = tollPrice * (spot.floor + 1);
    const QString question =
        in(dungeon, "\"%1 GOLD TO PASS.\" PAY?", "「とおるなら %1ゴールドだ」 はらいますか?")
            .arg(price);
    addTouch(dungeon, spot,
             {once({askWhether(dungeon, question,
                               {Command::with(Pay, price).then({}, {sayTooPoor(dungeon), {Stop}})},
                               {{Stop}})})});
}

void placeBoss(Dungeon& dungeon, Spot spot, Spot /*second*/)
{
    Story& story = dungeon.editStory();
    // The grandest of the bestiary that the story does not have yet.
    QList<Monster> choices = bestiaryFor(story);
    while (choices.size() > 1
           && std::ranges::contains(story.monsters, choices.last().name, &Monster::name))
        choices.removeLast();
    Monster boss = choices.last();
    setLevel(boss, levelsPerFloor * spot.floor + 1, story);
    makeBoss(boss);
    const QString id = add(story, boss);
    addEnter(
        dungeon, spot,
        {once({say(dungeon, "SOMETHING HUGE BARS THE WAY!", "おおきな かげが ゆくてを ふさいだ!"),
               Command::with(Fight, id)})});
}

void placeEnding(Dungeon& dungeon, Spot spot, Spot /*second*/)
{
    addEnter(dungeon, spot,
             {Command::with(End, in(dungeon, "YOU HAVE CONQUERED THE DUNGEON!",
                                    "ついに めいきゅうを せいはした!"))});
}

/// Goes round the colours from red on, since black and blue are too dark.
Colour brightColourAfter(Colour colour, int steps)
{
    constexpr int first = int(Colour::Red);
    return Colour(first + (int(colour) - first + steps) % (colourCount - first));
}

constexpr const char* onACell = QT_TRANSLATE_NOOP("Tr", "Click an open cell.");

// clang-format off
constexpr ReadyMade events[] = {
    {"message", QT_TRANSLATE_NOOP("Tr", "Message"), onACell, nullptr, {}, placeMessage},
    {"sign", QT_TRANSLATE_NOOP("Tr", "Sign"), QT_TRANSLATE_NOOP("Tr", "Click the wall that it hangs on."), nullptr, {true}, placeSign},
    {"treasure", QT_TRANSLATE_NOOP("Tr", "Chest with an item"), onACell, nullptr, {}, placeChest},
    {"lock", QT_TRANSLATE_NOOP("Tr", "Locked door and key"), QT_TRANSLATE_NOOP("Tr", "Click where the door goes."),
     QT_TRANSLATE_NOOP("Tr", "Now click where its key lies, on any floor."), {true}, placeLock},
    {"lever", QT_TRANSLATE_NOOP("Tr", "Lever and wall"), QT_TRANSLATE_NOOP("Tr", "Click where the lever goes."),
     QT_TRANSLATE_NOOP("Tr", "Now click the wall that it opens, on any floor."), {true, true}, placeLever},
    {"pit", QT_TRANSLATE_NOOP("Tr", "Pit"), onACell, nullptr, {}, placePit},
    {"chute", QT_TRANSLATE_NOOP("Tr", "Chute"), onACell, nullptr, {}, placeChute},
    {"spinner", QT_TRANSLATE_NOOP("Tr", "Spinner"), onACell, nullptr, {}, placeSpinner},
    {"lift", QT_TRANSLATE_NOOP("Tr", "Lift"), onACell, QT_TRANSLATE_NOOP("Tr", "Now click its other stop, on any floor."), {}, placeLift},
    {"teleport", QT_TRANSLATE_NOOP("Tr", "Teleport"), onACell, QT_TRANSLATE_NOOP("Tr", "Now click where it leads, on any floor."), {}, placeTeleport},
    {"spring", QT_TRANSLATE_NOOP("Tr", "Healing spring"), onACell, nullptr, {}, placeSpring},
    {"shop", QT_TRANSLATE_NOOP("Tr", "Shop"), onACell, nullptr, {}, placeShop},
    {"toll", QT_TRANSLATE_NOOP("Tr", "Toll"), QT_TRANSLATE_NOOP("Tr", "Click the door or the cell that it guards."), nullptr, {true}, placeToll},
    {"boss", QT_TRANSLATE_NOOP("Tr", "Boss"), onACell, nullptr, {}, placeBoss},
    {"ending", QT_TRANSLATE_NOOP("Tr", "Ending"), onACell, nullptr, {}, placeEnding},
};
// clang-format on

} // namespace

std::span<const ReadyMade> readyMadeEvents()
{
    return events;
}

const ReadyMade& readyMade(QLatin1StringView id)
{
    return *std::ranges::find_if(events, [&](const ReadyMade& event) { return id == event.id; });
}

void beginStory(Dungeon& dungeon, const QString& title, Story::Language language)
{
    Story& story = dungeon.editStory();
    story.title = title;
    story.language = language;
    // The grandest are kept for bosses. Once the rest are used up they come again, stronger and in
    // another colour.
    constexpr int keptForBosses = 2;
    QList<Monster> bestiary = bestiaryFor(story);
    bestiary.resize(bestiary.size() - keptForBosses);
    QStringList ids;
    for (int floor = 0; floor < dungeon.floorCount(); ++floor) {
        while (ids.size() < std::min<int>(levelsPerFloor * (floor + 1), engine::TopLevel)) {
            const int round = int(ids.size() / bestiary.size());
            Monster monster = bestiary[ids.size() % bestiary.size()];
            monster.name += round > 0 ? QString(" %1").arg(round + 1) : QString();
            monster.colour = brightColourAfter(monster.colour, round);
            setLevel(monster, int(ids.size()) + 1, story);
            ids << add(story, monster);
        }
        dungeon.editFloor(floor).setMonsters(ids.last(levelsPerFloor));
    }
}

void setKind(Dungeon& dungeon, Spot spot, Kind kind)
{
    const Position place = spot.position();
    if (spot.isEdge())
        dungeon.editFloor(spot.floor).setEdge(spot.point, place.facing, kind);
    else
        dungeon.setCell(place, dungeon.cell(place).becoming(kind));
}

void addChest(Dungeon& dungeon, Spot spot, const QString& item)
{
    addEnter(dungeon, spot, {once({Command::with(Give, item)})});
    if (isChest(dungeon.kind(spot)))
        return;
    checkIsFree(dungeon, spot);
    setKind(dungeon, spot, Kind::Chest);
}

QList<Branch> yesOrNo(const Story& story, const Script& yes, const Script& no)
{
    return {{yes, story.inItsLanguage("YES", "はい")}, {no, story.inItsLanguage("NO", "いいえ")}};
}

QString healingItemOf(Story& story)
{
    if (const auto item = std::ranges::find(story.items, Item::Effect::Heals, &Item::effect);
        item != story.items.end())
        return item->id;
    return add(story, Item{.name = story.inItsLanguage("HERB", "やくそう"),
                           .effect = Item::Effect::Heals,
                           .power = herbPower});
}

} // namespace meikyu
