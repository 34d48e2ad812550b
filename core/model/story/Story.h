#pragma once

#include "core/base/UnknownMembers.h"
#include "core/model/Cell.h"

#include <QMap>
#include <QStringList>

#include <functional>

namespace meikyu {

inline constexpr int maxItems = 200;
inline constexpr int maxMonsters = 200;
inline constexpr int maxHeroes = 4;
/// For attack, defence, and a hero's health, so that four digits hold them at any level.
inline constexpr int maxFigure = 9'000;
inline constexpr int maxPictureSide = 48;

struct Item {
    enum class Effect : std::uint8_t { None, Heals, Attack, Defence, Light };

    QString id;
    QString name;
    Effect effect = Effect::None;
    int power = 0; ///< How much it heals or adds.
    UnknownMembers unknown;

    bool operator==(const Item&) const = default;
};

/// What a fighter is made of.
struct Figures {
    int hp;
    int attack;
    int defence;

    bool operator==(const Figures&) const = default;
};

struct Hero {
    QString name;
    Figures figures{30, 6, 2};
    UnknownMembers unknown;

    bool operator==(const Hero&) const = default;
};

/// Rows of equal length, with '#' for a dot that is lit and '.' for one that is not.
using DotPicture = QStringList;

struct Monster {
    QString id;
    QString name;
    Figures figures{8, 4, 0};
    int gold = 3;
    int experience = 3;
    Colour colour = Colour::White;
    DotPicture picture;
    UnknownMembers unknown;

    bool operator==(const Monster&) const = default;
};

/// What makes a dungeon a game, beside the scripts on its floors.
struct Story {
    enum class Language : std::uint8_t { English, Kana };

    QString title;
    QString intro;
    QList<Item> items;
    QList<Monster> monsters;
    QList<Hero> heroes{Hero()}; ///< One with no name is called by the engine's word for a hero.
    bool darkMarks = false;     ///< Marked cells are dark.
    Language language = Language::English;
    QMap<QString, QString> words; ///< In place of the engine's own, by id.

    QString inItsLanguage(const char* english, const char* kana) const
    {
        return language == Language::Kana ? kana : english;
    }

    /// Adds the items and monsters of `other` whose ids it lacks. Throws an Error past the limits.
    void adopt(const Story& other);

    bool operator==(const Story&) const = default;
};

/// Where the item or monster with this id is in the list; -1 if it is not.
template <typename Thing>
int indexOfId(const QList<Thing>& things, const QString& id)
{
    const auto found = std::ranges::find(things, id, &Thing::id);
    return found == things.end() ? -1 : int(found - things.begin());
}

/// `wanted`, or else the first of "wanted 2", "wanted 3" and so on that is not taken.
QString freeName(const QString& wanted, const std::function<bool(const QString&)>& isTaken);

/// Adds an item or a monster under an id made from its name, and returns that id.
QString add(Story& story, Item item);
QString add(Story& story, Monster monster);

} // namespace meikyu
