#pragma once

#include "core/game/Player.h"

namespace meikyu {

inline constexpr int usualRuns = 100;

/// The means over many games.
struct Balance {
    int runs = 0;
    int wins = 0;
    QList<FloorBalance> floors;

    double minutes() const;
    /// "Won 98 of 100 games. Minutes a game: about 31."
    QString summary() const;
};

struct Measure {
    const char* name; ///< Untranslated.
    double FloorBalance::* value;
    int decimals;
    const char* unit = "";

    QString textOf(const FloorBalance& floor) const
    {
        return QString::number(floor.*value, 'f', decimals) + unit;
    }
};

inline constexpr std::array measures{
    Measure{QT_TRANSLATE_NOOP("Tr", "Level"), &FloorBalance::level, 1},
    Measure{QT_TRANSLATE_NOOP("Tr", "Fights"), &FloorBalance::fights, 1},
    Measure{QT_TRANSLATE_NOOP("Tr", "Health lost"), &FloorBalance::healthLost, 0, "%"},
    Measure{QT_TRANSLATE_NOOP("Tr", "Deaths"), &FloorBalance::deaths, 2},
    Measure{QT_TRANSLATE_NOOP("Tr", "Minutes"), &FloorBalance::minutes, 1}};

/// Has a Player play the story's game, on every core. One seed gives the same result anywhere.
/// Throws an Error if the game cannot be built, or no way to win it is known.
Balance playtest(const Dungeon& dungeon, int runs, int seed, const Progress& progress = {});

} // namespace meikyu
