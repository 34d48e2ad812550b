// Writing on the screen.
#pragma once

#include "game.h"

// Where the next character goes.
extern Byte* pen;
// What TextName and TextNumber stand for.
extern const char* textName;
extern Word textNumber;

void movePen(Byte column, Byte row);
void put(char character);
// Writes up to the end of the line, and gives the next line, or null after the last.
const char* write(const char* text);
// The same in the middle of a row.
const char* writeCentred(const char* text, Byte row);
void writeNumber(Word number);
// Pads it with spaces on the left.
void writeNumberIn(Word number, Byte width);
// Shows what share `left` is of `whole`. Any at all shows as some.
void writeBar(Word left, Word whole, Byte width);
