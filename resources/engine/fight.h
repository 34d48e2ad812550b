#pragma once

#include "game.h"

// Goes on until the monster is beaten, the party has fled, or the game is over.
void fight(Byte monsterIndex, Byte options);
