#include "screen.h"

#include "hardware.h"

#include <string.h>

enum { RunCount = 20, RunsLength = 2 * RunCount };
// The picture's frame ends in this column. It and the margin beyond it have two runs kept for them.
enum { FrameColumn = 70, KeptRuns = 2 };
enum { Across = 0x95, Down = 0x96, TopLeft = 0x9C, BottomLeft = 0x9E };

struct Run {
    Byte column;
    Byte ink;
};

// The runs of one row, as they are being remade.
static struct Run runs[RunCount];
static struct Run* nextRun;

Byte* screenAt(Byte column, Byte row)
{
    return screen + row * RowLength + column;
}

// A run is dropped if it is off the screen, changes nothing, or finds no room.
static void addRun(Byte column, Byte ink)
{
    if (column >= Columns || (nextRun != runs && nextRun[-1].ink == ink))
        return;
    if (nextRun < runs + (column < FrameColumn ? RunCount - KeptRuns : RunCount)) {
        nextRun->column = column;
        nextRun->ink = ink;
        ++nextRun;
    }
}

// Remakes the row: the runs before `from`, the new one, the old ink again at `to`, and the rest.
static void setInkOfRow(struct Run* row, Byte from, Byte to, Byte ink)
{
    const struct Run* old = row;
    const struct Run* const end = row + RunCount;
    Byte inkAfter = old->ink;
    nextRun = runs;
    for (; old != end && old->column <= to; ++old) {
        inkAfter = old->ink;
        if (old->column < from)
            addRun(old->column, inkAfter);
    }
    addRun(from, ink);
    addRun(to, inkAfter);
    for (; old != end; ++old)
        addRun(old->column, old->ink);
    // A row always has all of its runs, so the spare ones begin past its end.
    for (; nextRun != runs + RunCount; ++nextRun) {
        nextRun->column = Columns;
        nextRun->ink = nextRun[-1].ink;
    }
    memcpy(row, runs, RunsLength);
    listen();
}

void setInk(const struct Box* box, Byte ink)
{
    const Byte from = box->left;
    const Byte to = from + box->width;
    Byte* row = screenAt(Columns, box->top);
    for (Byte count = game.isWatched ? box->height : 0; count; --count, row += RowLength)
        setInkOfRow((struct Run*)row, from, to, ink);
}

void clearBox(const struct Box* box, Byte ink)
{
    // SDCC 4.2 loses its place in `box` if this is read within the loop.
    const Byte width = box->width;
    Byte* row = screenAt(box->left, box->top);
    for (Byte count = box->height; count; --count, row += RowLength) {
        memset(row, 0, width);
        listen();
    }
    setInk(box, ink);
}

void clearScreen(void)
{
    static const struct Box whole = {0, 0, Columns, Rows};
    // Whatever was there before the game may not even be runs.
    memset(screen, 0, Rows * RowLength);
    setInk(&whole, White | Text);
}

// A right corner's character is the one after the left's.
static void drawLine(Byte* start, Byte width, Byte leftCorner)
{
    memset(start, Across, width);
    start[0] = leftCorner;
    start[width - 1] = leftCorner + 1;
}

void frameBox(const struct Box* box)
{
    const Byte width = box->width;
    Byte* row = screenAt(box->left, box->top);
    clearBox(box, White | Text);
    drawLine(row, width, TopLeft);
    for (Byte count = box->height - 1; count; --count) {
        row += RowLength;
        row[0] = Down;
        row[width - 1] = Down;
    }
    drawLine(row, width, BottomLeft);
}
