// What hardware.s provides.
#pragma once

#include "game.h"

extern Byte screen[];

enum { KeyQueueLength = 16 };
// The keys that have been pressed, each as its port times 8 plus its bit. The count goes round.
extern volatile Byte keyQueue[KeyQueueLength];
extern volatile Byte keysQueued;
// `listen` sets this when a key is let go, and never clears it.
extern volatile bool wasReleased;

// Queues the keys that have gone down since the last call. Nothing interrupts the engine, so
// whatever takes longer than a quick tap calls this as it goes.
void listen(void);

void setBeeper(bool isOn);

// Calls `draw` or `unpack`, which keep no register.
void callRoutine(Word address);
