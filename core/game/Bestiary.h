#pragma once

#include "core/model/story/Story.h"

namespace meikyu {

/// The monsters that come with Meikyu, from resources/engine/monsters.txt, weakest first. They have
/// names in the story's language and figures that suit its heroes, but no ids.
QList<Monster> bestiaryFor(const Story& story);

/// Gives a monster the figures of a fair fight for the story's heroes at a level.
void setLevel(Monster& monster, int level, const Story& story);
/// The level that would give it about its attack.
int levelOf(const Monster& monster, const Story& story);
/// About how many fights at a level, with the experience that `setLevel` gives, lead to the next.
int fightsToLeave(int level);
/// Makes it last longer and give more.
void makeBoss(Monster& monster);

} // namespace meikyu
