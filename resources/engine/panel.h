// The screen of the game: the picture, the compass and the heroes. Whatever changes one of them
// only marks it stale, and it is drawn before the next wait for a key.
#pragma once

#include "game.h"

enum { PictureRows = 16 };

enum { StaleView = 1, StaleSight = 2, StaleHeroes = 4, StaleFloor = 8, StaleAll = 15 };
extern Byte stale;

// Clears the screen, and draws its boxes.
void layOutScreen(void);
void refresh(void);
// Shows the keys that can be used, on the last row.
void showHint(Byte word);
