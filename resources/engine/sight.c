#include "sight.h"

#include "hardware.h"
#include "heroes.h"
#include "world.h"

#include <string.h>

// The bits of a cell that make it dark: its mark, or none.
static Byte darkBits;
static bool isBlind;

bool isDark(Word cell)
{
    return game.map[cell] & darkBits;
}

bool partyIsBlind(void)
{
    return isBlind;
}

static void hideOpenedChests(void)
{
    const struct Chest* chest = floorNow->chests;
    for (Word count = floorNow->chestCount; count; --count, ++chest) {
        Byte* const cell = game.sight + chest->cell;
        // Kind 0 is a passage. The cell keeps its colour and its mark.
        if (isSet(chest->flag) && (kindOfByte(*cell)->traits & IsChest))
            *cell &= (1 << KindShift) - 1;
        listen();
    }
}

static void hideDarkCells(void)
{
    enum { CellsPerListen = 64 };
    Byte* cell = game.sight;
    for (Word count = game.cellCount; count; --count, ++cell) {
        if (*cell & Mark)
            *cell = game.unseenCell;
        if (((Byte)count & (CellsPerListen - 1)) == 0)
            listen();
    }
}

bool updateSight(bool hasChanged)
{
    const bool wasBlind = isBlind;
    if (hasChanged)
        darkBits = game.hasDarkMarks && !bestPower(EffectLight) ? Mark : 0;
    probeParty();
    isBlind = isDark(probe.cell);
    if (!hasChanged && isBlind == wasBlind)
        return false;
    if (isBlind) {
        memset(game.sight, game.unseenCell, game.cellCount);
        memset(game.sight + game.cellCount, 0, game.floorLength - game.cellCount);
        return true;
    }
    memcpy(game.sight, game.map, game.floorLength);
    hideOpenedChests();
    if (darkBits)
        hideDarkCells();
    return true;
}
