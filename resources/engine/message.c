#include "message.h"

#include "keys.h"
#include "panel.h"
#include "screen.h"
#include "text.h"

#include <string.h>

// A window's line and the space inside it, on each side.
enum { WindowMargin = 3 };

static Byte rowsUsed;
static struct Box window;

void clearMessages(void)
{
    while (rowsUsed)
        memset(screenAt(MessageLeft, MessageTop + --rowsUsed), 0, MessageWidth);
}

void tell(const char* text)
{
    while (text) {
        if (rowsUsed == MessageRows)
            letRead();
        movePen(MessageLeft, MessageTop + rowsUsed++);
        text = write(text);
    }
}

void tellWord(Byte word)
{
    tell(game.words[word]);
}

void tellName(Byte word, const char* name)
{
    textName = name;
    tellWord(word);
}

void tellNumber(Byte word, Word number)
{
    textNumber = number;
    tellWord(word);
}

void letRead(void)
{
    awaitReturn(ModeText);
    clearMessages();
}

Byte openWindow(Byte width, Byte rows)
{
    refresh();
    window.width = width + 2 * WindowMargin;
    window.height = rows + 2;
    window.left = (Byte)(Columns - window.width) / 2;
    window.top = (Byte)(PictureRows - window.height) / 2;
    frameBox(&window);
    return window.top + 1;
}

void startWindowRow(Byte index)
{
    movePen(window.left + WindowMargin, window.top + 1 + index);
}

void startChoice(Byte index)
{
    startWindowRow(index);
    put('1' + index);
    pen += ChoiceIndent - 1;
}

void closeWindow(void)
{
    stale |= StaleView;
}
