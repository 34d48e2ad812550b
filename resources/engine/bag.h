#pragma once

#include "game.h"

// Lists the bag, and lets the player use a healing item. True if one was used.
bool openBag(void);
