#include "text.h"

#include "hardware.h"
#include "screen.h"

#include <stddef.h>
#include <string.h>

enum { FullBar = 0x83, EmptyBar = 0x80 };
// Up to this, a figure times the width of a bar fits a word.
enum { MostInBar = 2000 };

Byte* pen;
const char* textName;
Word textNumber;

void movePen(Byte column, Byte row)
{
    pen = screenAt(column, row);
}

void put(char character)
{
    *pen++ = character;
}

static void writeCode(Byte code)
{
    if (code >= game.firstPair) {
        const Byte* const pair = game.pairs + 2 * (Byte)(code - game.firstPair);
        if (pair[0]) {
            writeCode(pair[0]);
            writeCode(pair[1]);
            return;
        }
    }
    if (code == TextName)
        write(textName);
    else if (code == TextNumber)
        writeNumber(textNumber);
    else
        put(code);
}

const char* write(const char* text)
{
    for (; *text != '\n'; ++text) {
        if (!*text)
            return NULL;
        writeCode(*text);
        listen();
    }
    return text + 1;
}

const char* writeCentred(const char* text, Byte row)
{
    static Byte line[Columns];
    pen = line;
    text = write(text);
    const Byte length = pen - line;
    memcpy(screenAt((Byte)(Columns - length) / 2, row), line, length);
    return text;
}

void writeNumber(Word number)
{
    if (number >= 10)
        writeNumber(number / 10);
    put('0' + number % 10);
}

void writeNumberIn(Word number, Byte width)
{
    for (Word rest = number; rest >= 10; rest /= 10)
        --width;
    while (--width)
        put(' ');
    writeNumber(number);
}

void writeBar(Word left, Word whole, Byte width)
{
    Word lost = whole - left;
    for (; whole > MostInBar; whole /= 2)
        lost /= 2;
    // Halving may have rounded the last few points away.
    if (left && lost == whole)
        --lost;
    const Byte empty = lost * width / whole;
    for (; width; --width)
        put(width > empty ? FullBar : EmptyBar);
}
