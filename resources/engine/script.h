#pragma once

#include "game.h"

// The way that the step goes, for scripts to test. A climb has NoHeading.
extern Byte stepHeading;
// Set by a `go`.
extern bool hasGone;

// Runs a script, if it is not null. False if it met a `stop`, or the game is over.
bool run(const Byte* script);
