#pragma once

#include "core/play/Step.h"

namespace meikyu {

struct MoveKey {
    const char* id;
    const char* name;         ///< Untranslated.
    const char* keys;         ///< Separated by "; ".
    std::optional<Move> move; ///< Nothing for the action key, whose move depends on the place.

    Move moveAt(const Dungeon& dungeon, Position party) const
    {
        return move.value_or(actionMove(dungeon, party));
    }
};

/// The keys that move the party, in the editor and in play alike.
inline constexpr std::array<MoveKey, 8> moveKeys{{
    {"forward", QT_TRANSLATE_NOOP("Tr", "Step Forward"), "Up", Move::Forward},
    {"back", QT_TRANSLATE_NOOP("Tr", "Step Back"), "Down", Move::Back},
    {"turn-left", QT_TRANSLATE_NOOP("Tr", "Turn Left"), "Left", Move::TurnLeft},
    {"turn-right", QT_TRANSLATE_NOOP("Tr", "Turn Right"), "Right", Move::TurnRight},
    {"step-left", QT_TRANSLATE_NOOP("Tr", "Step Left"), "Shift+Left", Move::Left},
    {"step-right", QT_TRANSLATE_NOOP("Tr", "Step Right"), "Shift+Right", Move::Right},
    {"act", QT_TRANSLATE_NOOP("Tr", "Open Door or Climb"), "Return; Enter", std::nullopt},
    {"climb", QT_TRANSLATE_NOOP("Tr", "Climb"), "Shift+Return", Move::Climb},
}};

} // namespace meikyu
