#pragma once

#include "core/formats/Project.h"

namespace meikyu {

struct Example {
    const char* id;      ///< Names its file in resources/examples.
    const char* summary; ///< Untranslated.
};

inline constexpr std::array examples{
    Example{QT_TRANSLATE_NOOP("Meikyu", "castle"),
            QT_TRANSLATE_NOOP("Meikyu", "Castle: three floors with every kind")},
    Example{QT_TRANSLATE_NOOP("Meikyu", "catacombs"),
            QT_TRANSLATE_NOOP("Meikyu", "Catacombs: thin walls, wrap-around and events")},
    Example{QT_TRANSLATE_NOOP("Meikyu", "bell"),
            QT_TRANSLATE_NOOP("Meikyu", "The Drowned Bell: a whole game")},
    Example{QT_TRANSLATE_NOOP("Meikyu", "bell-kana"),
            QT_TRANSLATE_NOOP("Meikyu", "The Drowned Bell, in kana")},
};

/// The example, with its names and notes in the user's language.
Project loadExample(const Example& example);

} // namespace meikyu
