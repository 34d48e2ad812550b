// Pauses and beeps. Both go on listening for keys.
#pragma once

#include "game.h"

void pause(Byte milliseconds);

// The beeper has one pitch, so a sound is a rhythm: how long it is on and off in turn, then 0.
void play(const Byte* rhythm);

extern const Byte bumpSound[];
extern const Byte hitSound[];
extern const Byte hurtSound[];
extern const Byte findSound[];
extern const Byte alarmSound[];
extern const Byte fanfareSound[];
