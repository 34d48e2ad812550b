// The heroes' figures, and the gold and the bag that they share.
#pragma once

#include "game.h"

Word mostHpOf(Byte hero);
// These two count the best such item in the bag.
Word attackOf(Byte hero);
Word defenceOf(Byte hero);
// The power of the best item with an effect that the bag holds; 0 if it holds none.
Word bestPower(Byte effect);

// If it fells the last of them, the game is over.
void hurtHero(Byte hero, Word amount);
void hurtAll(Word amount);
// It raises those who have fallen too. With 0, it only brings health within its bounds.
void healAll(Word amount);

// For the next level, counted from this one.
Word experienceNeeded(void);
void gainExperience(Word amount);
void gainGold(Word amount);
void loseGold(Word amount);

void giveItem(Byte item, Byte count);
void takeItem(Byte item, Byte count);
