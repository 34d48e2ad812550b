// Characters and colours on the 80x25 screen. Each row has its 80 characters, and then 20 pairs of
// a column and the ink that begins there.
#pragma once

#include "game.h"

enum { Columns = 80, Rows = 25, RowLength = 120 };

// An ink is a colour, for text or for dots.
enum { Blue = 32, Red = 64, Green = 128, Cyan = 160, Yellow = 192, White = 224, ColourStep = 32 };
enum { Text = 0x08, Dots = 0x18 };

struct Box {
    Byte left;
    Byte top;
    Byte width;
    Byte height;
};

Byte* screenAt(Byte column, Byte row);

void clearScreen(void);
void setInk(const struct Box* box, Byte ink);
// Empties it, and gives it an ink.
void clearBox(const struct Box* box, Byte ink);
// Empties it for white text, and draws a line round it, just inside.
void frameBox(const struct Box* box);
