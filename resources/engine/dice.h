#pragma once

#include "game.h"

// From 0 to `limit - 1`.
Word randomBelow(Word limit);
// Moves the series on, so that the player's timing decides what comes.
void stir(void);
