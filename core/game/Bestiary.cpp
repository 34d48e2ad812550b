#include "core/game/Bestiary.h"

#include "core/game/Engine.h"
#include "core/model/story/Script.h"

#include <QFile>

namespace meikyu {
namespace {

using namespace engine;

/// A fair fight lasts about this many rounds, and a boss's this many times as long.
constexpr double rounds = 2.5;
constexpr int bossFactor = 3;
/// The share of the party's health that one blow takes.
constexpr double harm = 1.0 / 14;
/// The share of a blow's force that lands, on average, with misses.
constexpr double yield = 0.66;

} // namespace

QList<Monster> bestiaryFor(const Story& story)
{
    QFile file(":/engine/monsters.txt");
    if (!file.open(QIODevice::ReadOnly))
        qFatal("The monsters are missing from the program's resources.");
    QList<Monster> monsters;
    for (const QString& line : QString::fromUtf8(file.readAll()).split('\n')) {
        if (const QStringList fields = line.split(", ");
            fields.size() == 4 && !line.startsWith(';')) {
            monsters << Monster{.name = fields[int(story.language)],
                                .colour = Colour(fields[2].toInt())};
            setLevel(monsters.last(), fields[3].toInt(), story);
        } else if (line.startsWith('.') || line.startsWith('#')) {
            monsters.last().picture << line.trimmed();
        }
    }
    return monsters;
}

void setLevel(Monster& monster, int level, const Story& story)
{
    const int gained = level - 1;
    const int defence = gained / LevelsPerDefence;
    int partyHp = 0;
    int partyForce = 0;
    int partyDefence = 0;
    for (const Hero& hero : story.heroes) {
        partyHp += hero.figures.hp + gained * HpPerLevel;
        partyForce += std::max(1, hero.figures.attack + gained / LevelsPerAttack - defence);
        partyDefence += hero.figures.defence + gained / LevelsPerDefence;
    }
    const int attack = partyDefence / int(story.heroes.size()) + qRound(partyHp * harm / yield);
    monster.figures = {std::clamp(qRound(partyForce * yield * rounds), 1, maxAmount),
                       std::min(attack, maxFigure), defence};
    monster.experience = 3 * level + 1;
    monster.gold = 2 * level + 2;
}

int levelOf(const Monster& monster, const Story& story)
{
    Monster model;
    for (int level = 1; level < TopLevel; ++level) {
        setLevel(model, level, story);
        if (model.figures.attack >= monster.figures.attack)
            return level;
    }
    return TopLevel;
}

int fightsToLeave(int level)
{
    // The engine's experienceNeeded is 3 * level * (level + 2), and a fight gives about 3 * level.
    return level + 2;
}

void makeBoss(Monster& monster)
{
    for (int* figure : {&monster.figures.hp, &monster.gold, &monster.experience})
        *figure = std::min(*figure * bossFactor, maxAmount);
}

} // namespace meikyu
