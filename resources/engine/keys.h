#pragma once

#include "game.h"

enum { KeyNone = 0, KeyDelete = '\b', KeyReturn = '\r', KeyEscape = 27 };

// Finishes the screen, shows the hint for the mode, and gives the next key as a character. In
// ModeMove it gives KeyNone if a tool has changed the state.
char awaitKey(Byte wantedMode);
// The same with a hint of the caller's own.
char awaitKeyWithHint(Byte wantedMode, Byte hint);
// Waits for RETURN or space.
void awaitReturn(Byte wantedMode);
bool isReturn(char key);

// Forgets the keys that were typed ahead, so that a step does not answer a question.
void forgetKeys(void);
