#pragma once

#include "game.h"

void forgetWhatWasSeen(void);
// Notes the party's cell, and those that it sees beside it and straight ahead.
void noteWhatIsSeen(void);
// Shows the floor until a key is pressed.
void showMap(void);
