#pragma once

#include "core/formats/Project.h"

namespace meikyu {

struct Example {
    const char* id;      ///< Names its file in resources/examples.
    const char* summary; ///< Untranslated.
};

inline constexpr std::array examples{
    Example{QT_TRANSLATE_NOOP("Tr", "castle"),
            QT_TRANSLATE_NOOP("Tr", "Castle: three floors with every kind")},
    Example{QT_TRANSLATE_NOOP("Tr", "catacombs"),
            QT_TRANSLATE_NOOP("Tr", "Catacombs: thin walls, wrap-around and events")},
    Example{QT_TRANSLATE_NOOP("Tr", "bell"),
            QT_TRANSLATE_NOOP("Tr", "The Drowned Bell: a whole game")},
    Example{QT_TRANSLATE_NOOP("Tr", "bell-kana"),
            QT_TRANSLATE_NOOP("Tr", "The Drowned Bell, in kana")},
};

/// The example, with its names and notes in the user's language.
Project loadExample(const Example& example);

} // namespace meikyu
