#pragma once

#include "core/model/story/Story.h"

#include <span>

namespace meikyu {

/// One of the engine's own words or sentences. It may hold {name} and {number}.
struct EngineWord {
    int number; ///< The engine's.
    const char* id;
    const char* english;
    const char* kana;

    /// In the story's language, and unless the story replaces it.
    QString usualIn(const Story& story) const { return story.inItsLanguage(english, kana); }
    QString in(const Story& story) const { return story.words.value(id, usualIn(story)); }
};

std::span<const EngineWord> engineWords();

/// Its own, or else the word for a hero.
QString nameOf(const Hero& hero, const Story& story);

} // namespace meikyu
