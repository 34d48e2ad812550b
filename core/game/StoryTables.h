#pragma once

#include "core/game/DataPool.h"
#include "core/model/story/Story.h"

namespace meikyu {

/// Puts the story's texts, items, heroes and monsters in the pool, and points the game at them.
void addStory(DataPool& pool, const Story& story, engine::Game& game);

} // namespace meikyu
