#pragma once

#include "core/base/Tr.h"
#include "core/base/UnknownMembers.h"
#include "core/model/Position.h"

#include <QList>
#include <QString>

#include <functional>

namespace meikyu {

enum class Verb : std::uint8_t {
    Say,
    Ask,
    IfHas,
    IfFlag,
    IfHeading,
    Once,
    Give,
    Take,
    Set,
    Clear,
    Gold,
    Pay,
    Hurt,
    Heal,
    Turn,
    Go,
    Fight,
    Stop,
    End,
};

/// The first four are the quarter turns to the right; the last four are in Direction's order.
enum class Turn : std::uint8_t { Random, Right, Back, Left, North, East, South, West };

/// What a verb acts on, and so which member of its command matters.
enum class Operand : std::uint8_t {
    None,
    Text,    ///< In `text`.
    Item,    ///< Its id in `text`, and how many in `number`.
    Flag,    ///< In `text`.
    Monster, ///< Its id in `text`.
    Amount,  ///< In `number`.
    Heading, ///< A Direction in `number`.
    Turn,    ///< In `number`.
    Place,   ///< In `place`.
};

inline constexpr int maxChoices = 9;
/// Of one sort of item, in the bag.
inline constexpr int maxHeld = 9;
/// For gold, health and the like, so that the sum of two fits 16 bits.
inline constexpr int maxAmount = 30'000;
/// How many commands may lie one within another.
inline constexpr int maxNesting = 64;

struct Command;
using Script = QList<Command>;

/// One of the ways in which a command can go on.
struct Branch {
    Script script;
    QString label; ///< Of a choice.
    UnknownMembers unknown;

    bool operator==(const Branch& other) const;
};

struct Command {
    Verb verb = Verb::Say;
    QString text;
    int number = 1;
    Position place;
    /// An `ask` has one for each choice. A verb that forks has two, the second for "else".
    QList<Branch> branches;
    UnknownMembers unknown;

    static Command with(Verb verb, const QString& text, int number = 1)
    {
        return {verb, text, number};
    }
    static Command with(Verb verb, int number) { return {.verb = verb, .number = number}; }
    static Command go(Position place)
    {
        return {.verb = Verb::Go, .place = place.turnedTo(Direction::North)};
    }
    /// This command, with the two branches of a verb that forks.
    Command then(const Script& first, const Script& otherwise = {}) const;

    bool operator==(const Command&) const = default;
};

struct VerbInfo {
    Verb verb;
    const char* id;   ///< Its member in the project file; for a test, within "if".
    const char* name; ///< Untranslated.
    Operand operand;
    bool forks = false;
    bool isTest = false;
};

// clang-format off
inline constexpr std::array<VerbInfo, 19> verbTable{{
    {Verb::Say, "say", QT_TRANSLATE_NOOP("Tr", "Say"), Operand::Text},
    {Verb::Ask, "ask", QT_TRANSLATE_NOOP("Tr", "Ask"), Operand::Text},
    {Verb::IfHas, "has", QT_TRANSLATE_NOOP("Tr", "If the bag holds"), Operand::Item, true, true},
    {Verb::IfFlag, "flag", QT_TRANSLATE_NOOP("Tr", "If this flag is set"), Operand::Flag, true, true},
    {Verb::IfHeading, "heading", QT_TRANSLATE_NOOP("Tr", "If the step goes"), Operand::Heading, true, true},
    {Verb::Once, "once", QT_TRANSLATE_NOOP("Tr", "Once"), Operand::None, true},
    {Verb::Give, "give", QT_TRANSLATE_NOOP("Tr", "Give"), Operand::Item},
    {Verb::Take, "take", QT_TRANSLATE_NOOP("Tr", "Take"), Operand::Item},
    {Verb::Set, "set", QT_TRANSLATE_NOOP("Tr", "Set the flag"), Operand::Flag},
    {Verb::Clear, "clear", QT_TRANSLATE_NOOP("Tr", "Clear the flag"), Operand::Flag},
    {Verb::Gold, "gold", QT_TRANSLATE_NOOP("Tr", "Give gold"), Operand::Amount},
    {Verb::Pay, "pay", QT_TRANSLATE_NOOP("Tr", "If the party pays"), Operand::Amount, true},
    {Verb::Hurt, "hurt", QT_TRANSLATE_NOOP("Tr", "Hurt each hero"), Operand::Amount},
    {Verb::Heal, "heal", QT_TRANSLATE_NOOP("Tr", "Heal each hero"), Operand::Amount},
    {Verb::Turn, "turn", QT_TRANSLATE_NOOP("Tr", "Turn the party"), Operand::Turn},
    {Verb::Go, "go", QT_TRANSLATE_NOOP("Tr", "Move the party to"), Operand::Place},
    {Verb::Fight, "fight", QT_TRANSLATE_NOOP("Tr", "Fight"), Operand::Monster},
    {Verb::Stop, "stop", QT_TRANSLATE_NOOP("Tr", "Stop here"), Operand::None},
    {Verb::End, "end", QT_TRANSLATE_NOOP("Tr", "Win the game"), Operand::Text},
}};
// clang-format on

constexpr const VerbInfo& infoOf(Verb verb)
{
    return verbTable[int(verb)];
}

/// The least amount that a verb takes. Gold can be taken away too.
constexpr int leastAmountOf(Verb verb)
{
    return verb == Verb::Gold ? -maxAmount : 0;
}

constexpr Turn turnTo(Direction direction)
{
    return Turn(int(Turn::North) + int(direction));
}

/// The point of the compass that a turn names, if it names one.
constexpr std::optional<Direction> pointOf(Turn turn)
{
    return turn < Turn::North ? std::nullopt
                              : std::optional(Direction(int(turn) - int(Turn::North)));
}

/// Calls `visit` for each command, and after it for those within it.
void forEachCommand(const Script& script, const std::function<void(const Command&)>& visit);
/// Lets `change` alter each command, and removes those for which it returns false.
void changeCommands(Script& script, const std::function<bool(Command&)>& change);
/// 0 for an empty script, 1 for one with no branches, and so on.
int nestingOf(const Script& script);

} // namespace meikyu
