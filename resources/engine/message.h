// The message box, and windows over the picture.
#pragma once

#include "game.h"

void clearMessages(void);
// Adds lines to the box. If it fills, waits for RETURN and begins again.
void tell(const char* text);
// The same with one of the engine's words, and what it needs filled in.
void tellWord(Byte word);
void tellName(Byte word, const char* name);
void tellNumber(Byte word, Word number);
// Waits for RETURN, and clears the box.
void letRead(void);

// Opens a window with room for `rows` of `width`, and gives its first row. Whoever next waits for a
// key after closeWindow finds the picture whole again.
Byte openWindow(Byte width, Byte rows);
// Puts the pen at the start of one of its rows, from 0.
void startWindowRow(Byte index);
// The same, and writes the digit that chooses that row. It takes ChoiceIndent columns.
void startChoice(Byte index);
enum { ChoiceIndent = 3 };
void closeWindow(void);
