// What all of the engine shares.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef uint8_t Byte;
typedef uint16_t Word;
#define POINTER(type) type* // NOLINT(bugprone-macro-parentheses): a type cannot have them.

#include "layout.h"

// Clockwise, so `& 1` tests for east or west, `^ 2` turns back, and `& 3` goes round.
enum { North, East, South, West, NoHeading };

extern const struct Game game;
extern struct State state;
extern struct Party party;
extern volatile Byte mode;

// ModeWon or ModeFallen once the game is over, and until then 0.
extern Byte outcome;
