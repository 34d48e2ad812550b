#include "automap.h"

#include "hardware.h"
#include "keys.h"
#include "panel.h"
#include "screen.h"
#include "sight.h"
#include "world.h"

#include <string.h>

enum { CellsSeenAhead = 3 };
// A cell is 4x4 dots, or two characters. Its top row and left column are its walls.
enum { CellsAcross = Columns / 2 - 1, CellsDown = Rows - 2 };

// The dots of a wall and of a door, in the three characters that a side touches.
struct SideDots {
    Byte offsets[3];
    Byte wall[3];
    Byte door[3];
};
// By heading. A character's low four bits are its left column of dots, from the top down.
static const struct SideDots sides[] = {
    {{0, 1, 2}, {0x11, 0x11, 0x01}, {0x11, 0x10, 0x01}},
    {{2, RowLength + 2, 0}, {0x0F, 0x01, 0}, {0x0B, 0x01, 0}},
    {{RowLength, RowLength + 1, RowLength + 2}, {0x11, 0x11, 0x01}, {0x11, 0x10, 0x01}},
    {{0, RowLength, 0}, {0x0F, 0x01, 0}, {0x0B, 0x01, 0}},
};

// The 3x3 dots inside a cell, as its two characters.
static const Byte arrows[4][2] = {{0x40, 0x46}, {0x00, 0x4E}, {0x40, 0x4C}, {0x40, 0x0E}};
static const Byte ladderDots[] = {0xE0, 0xE4};
static const Byte chestDots[] = {0xC0, 0xCC};
static const Byte warpDots[] = {0x40, 0x4A};
static const Byte groundDots[] = {0x00, 0x04};

// The first cell that is shown, and where it is on the screen.
static Byte firstX, firstY, left, top;

static Byte* seenByte(void)
{
    return floorNow->seen + probe.cell / 8;
}

static Byte seenBit(void)
{
    return 1 << (probe.cell & 7);
}

void forgetWhatWasSeen(void)
{
    memset(game.floors->seen, 0, game.floorCount * game.seenPerFloor);
}

static void noteLine(Byte heading, Byte length)
{
    probeParty();
    for (;;) {
        *seenByte() |= seenBit();
        if (!length--)
            return;
        advanceProbe(heading & 3);
        if (((edgeCrossing() | cellCrossing()) & SeenBits) || isDark(probe.cell))
            return;
    }
}

void noteWhatIsSeen(void)
{
    noteLine(party.facing, CellsSeenAhead);
    noteLine(party.facing + 1, 1);
    noteLine(party.facing + 3, 1);
}

static void drawWalls(Byte* at, Byte x, Byte y)
{
    for (Byte heading = North; heading <= West; ++heading) {
        putProbe(x, y);
        advanceProbe(heading);
        Byte seen = edgeCrossing() & SeenBits;
        if (!seen)
            seen = cellCrossing() & SeenBits;
        if (!seen)
            continue;
        const struct SideDots* const side = sides + heading;
        const Byte* const dots = seen == SeenWall ? side->wall : side->door;
        for (Byte index = 0; index < 3; ++index)
            at[side->offsets[index]] |= dots[index];
    }
}

static void drawCell(Byte x, Byte y)
{
    static struct Box box;
    putProbe(x, y);
    const bool isHere = x == party.x && y == party.y;
    if (!isHere && !(*seenByte() & seenBit()))
        return;

    const Byte traits = kindOfByte(game.sight[probe.cell])->traits;
    const Byte* dots = groundDots;
    Byte colour = White;
    if (isHere) {
        dots = arrows[party.facing];
        colour = Red;
    } else if (traits & (LeadsUp | LeadsDown)) {
        dots = ladderDots;
        colour = traits & LeadsUp ? Cyan : Green;
    } else if (traits & IsChest) {
        dots = chestDots;
        colour = Yellow;
    } else if (traits & IsWarp) {
        dots = warpDots;
    }
    box.left = left + 2 * (x - firstX);
    box.top = top + (y - firstY);
    box.width = 2;
    box.height = 1;
    if (colour != White)
        setInk(&box, colour | Dots);
    Byte* const at = screenAt(box.left, box.top);
    at[0] |= dots[0];
    at[1] |= dots[1];
    drawWalls(at, x, y);
}

// The first of `room` cells to show, so that the party is near their middle.
static Byte firstShown(Byte here, Byte last, Byte room)
{
    if (last < room || here < room / 2)
        return 0;
    const Byte first = here - room / 2;
    const Byte latest = last - (room - 1);
    return first < latest ? first : latest;
}

void showMap(void)
{
    static const struct Box sheet = {0, 0, Columns, Rows - 1};
    const Byte across = game.lastX < CellsAcross ? game.lastX + 1 : CellsAcross;
    const Byte down = game.lastY < CellsDown ? game.lastY + 1 : CellsDown;
    firstX = firstShown(party.x, game.lastX, CellsAcross);
    firstY = firstShown(party.y, game.lastY, CellsDown);
    left = CellsAcross - across;
    top = (Byte)(CellsDown - down) / 2;

    refresh();
    clearBox(&sheet, White | Dots);
    for (Byte row = 0; row < down; ++row) {
        for (Byte column = 0; column < across; ++column) {
            drawCell(firstX + column, firstY + row);
            listen();
        }
    }
    awaitKey(ModeMap);
    layOutScreen();
}
