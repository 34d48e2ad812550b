#include "core/game/StoryTables.h"

#include "core/game/GameText.h"
#include "core/game/Words.h"
#include "core/pc8001/screen/Screen.h"

namespace meikyu {
namespace {

using namespace engine;

/// True if it is the same from the right as from the left, and its middle falls between characters.
bool isMirrored(const DotPicture& rows)
{
    return std::ranges::all_of(rows, [](const QString& row) {
        return row.size() % (2 * pc8001::dotsAcross) == 0
            && std::equal(row.begin(), row.end(), row.rbegin());
    });
}

/// A picture as characters of 2x4 dots. It stands on its last row.
QByteArray pictureBytes(const DotPicture& rows)
{
    using namespace pc8001;
    const int width = (int(rows.value(0).size()) + dotsAcross - 1) / dotsAcross;
    const int height = (int(rows.size()) + dotsDown - 1) / dotsDown;
    const int kept = isMirrored(rows) ? width / 2 : width;
    const int emptyLines = height * dotsDown - int(rows.size());
    QByteArray characters(kept * height, 0);
    forEachPoint(QRect(0, 0, kept * dotsAcross, int(rows.size())), [&](QPoint point) {
        const QPoint dot = point + QPoint(0, emptyLines);
        char& character = characters[dot.y() / dotsDown * kept + dot.x() / dotsAcross];
        if (rows[point.y()].mid(point.x(), 1) == "#")
            character = char(character | dotBit(dot));
    });
    return bytesOf(PictureHead{Byte(width), Byte(height), Byte(kept)}) + characters;
}

/// The words are in order: the hints, the margin's labels, and then the messages.
int roomFor(const EngineWord& word)
{
    if (word.number <= WordHintTitle)
        return HintWidth;
    return word.number <= WordNext ? int(MarginWidth) : int(MessageWidth);
}

int addWord(DataPool& pool, const EngineWord& word, const Story& story)
{
    const QString text = word.in(story);
    const QString usual = word.usualIn(story);
    pool.checkCharacters(text);
    QByteArray bytes = oneLine(text);
    // The engine has a name or a number to hand only where its own word uses one.
    if (usual.contains("{name}"))
        bytes.replace("{name}", QByteArray(1, TextName));
    if (usual.contains("{number}"))
        bytes.replace("{number}", QByteArray(1, TextNumber));
    const bool namesHero = word.number >= WordHits && word.number <= WordFalls;
    const int nameWidth = namesHero ? int(HeroNameWidth) : int(NameWidth);
    // At its longest, with each code filled in.
    pool.checkLength(text,
                     bytes.size() + bytes.count(TextName) * (nameWidth - 1)
                         + bytes.count(TextNumber) * (NumberWidth - 1),
                     roomFor(word));
    return pool.addSpelled(bytes);
}

Fighter fighterOf(int name, Figures figures)
{
    return {name, figures.hp, figures.attack, figures.defence};
}

} // namespace

void addStory(DataPool& pool, const Story& story, Game& game)
{
    game.title = pool.addText(story.title, WindowTextWidth, TitleRows);
    game.intro = pool.addText(story.intro);
    for (const EngineWord& word : engineWords()) {
        game.words[word.number] = addWord(pool, word, story);
        if (word.number == WordCompass)
            std::ranges::copy(oneLine(word.in(story)).leftJustified(sizeof game.compass, ' ', true),
                              game.compass);
    }

    QByteArray items;
    // The engine finds a light by its power, so that must not be 0.
    for (const Item& item : story.items)
        items += bytesOf(ItemData{pool.addLine(item.name, NameWidth), Byte(item.effect),
                                  item.effect == Item::Effect::Light ? 1 : item.power});
    game.items = pool.add(Use::Tables, items);
    game.itemCount = Byte(story.items.size());

    QByteArray heroes;
    for (const Hero& hero : story.heroes)
        heroes +=
            bytesOf(fighterOf(pool.addLine(nameOf(hero, story), HeroNameWidth), hero.figures));
    game.heroes = pool.add(Use::Tables, heroes);
    game.heroCount = Byte(story.heroes.size());

    QByteArray monsters;
    for (const Monster& monster : story.monsters)
        monsters += bytesOf(MonsterData{
            fighterOf(pool.addLine(monster.name, NameWidth), monster.figures), monster.gold,
            monster.experience, pool.add(Use::Pictures, pictureBytes(monster.picture)),
            Byte(monster.colour)});
    game.monsters = pool.add(Use::Tables, monsters);
}

} // namespace meikyu
