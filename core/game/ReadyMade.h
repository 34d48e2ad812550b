#pragma once

#include "core/model/Dungeon.h"

#include <span>

namespace meikyu {

/// An event that takes one click, or two for a pair, and whose fields can be changed afterwards.
struct ReadyMade {
    const char* id;           ///< Also names its glyph.
    const char* name;         ///< Untranslated, like the prompts.
    const char* prompt;       ///< Says where to click.
    const char* secondPrompt; ///< Null unless it takes a second spot.
    /// Whether each of its spots can be an edge.
    std::array<bool, 2> suitsEdges;
    /// Adds to any scripts that are there. Throws an Error where it cannot go.
    void (*place)(Dungeon& dungeon, Spot first, Spot second);

    bool isPair() const { return secondPrompt != nullptr; }
};

std::span<const ReadyMade> readyMadeEvents();
/// The id must be one of theirs.
const ReadyMade& readyMade(QLatin1StringView id);

/// Gives a plain map a story that can be played at once, with monsters for its zones.
void beginStory(Dungeon& dungeon, const QString& title, Story::Language language);
/// Changes the kind of a cell or of an edge.
void setKind(Dungeon& dungeon, Spot spot, Kind kind);
/// A chest that gives the item once. Throws an Error where it cannot go.
void addChest(Dungeon& dungeon, Spot spot, const QString& item);
/// The two choices, in the story's language.
QList<Branch> yesOrNo(const Story& story, const Script& yes, const Script& no);
/// The id of an item that heals, which is added if the story has none.
QString healingItemOf(Story& story);

} // namespace meikyu
