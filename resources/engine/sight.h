// The floor as the party sees it: opened chests are gone, and dark cells cannot be seen into.
#pragma once

#include "game.h"

// Remakes it if the floor or the bag has changed, or the party has gone into the dark or out of it.
// True if it did.
bool updateSight(bool hasChanged);

// As of the last update.
bool partyIsBlind(void);
bool isDark(Word cell);
