// A password holds the party's place, level, gold, bag and flags. The last one that was made is
// also where a fallen party tries again.
#pragma once

#include "game.h"

void makePassword(void);
// Takes up the game from the last one that was made or typed.
void resume(void);

// Makes one, and shows it until RETURN.
void showPassword(void);
// False if the player gives up.
bool askForPassword(void);
