#include "world.h"

#include "hardware.h"
#include "panel.h"

#include <stddef.h>

const struct FloorData* floorNow;
struct Probe probe;

bool isSet(Word flag)
{
    return state.flags[flag / 8] >> (flag & 7) & 1;
}

void setFlag(Word flag, bool value)
{
    if (isSet(flag) != value) {
        state.flags[flag / 8] ^= 1 << (flag & 7);
        stale |= StaleSight;
    }
}

void loadFloor(void)
{
    const struct FloorData* const wanted = game.floors + party.floor;
    if (floorNow != wanted) {
        floorNow = wanted;
        callRoutine(game.unpack);
        stale |= StaleFloor;
    }
    const struct Change* change = floorNow->changes;
    for (Word count = floorNow->changeCount; count; --count, ++change) {
        const Byte half = isSet(change->flag) ? change->whileSet : change->whileClear;
        *change->byte = (*change->byte & change->keptBits) | half;
        listen();
    }
    stale |= StaleSight;
}

void putProbe(Byte x, Byte y)
{
    // Multiplying is slow, and most probes begin where the last one did.
    static Byte lastY;
    static Word rowStart;
    if (y != lastY) {
        lastY = y;
        rowStart = y * game.width;
    }
    probe.x = x;
    probe.y = y;
    probe.cell = rowStart + x;
    probe.isOutside = false;
}

void probeParty(void)
{
    putProbe(party.x, party.y);
}

// Past a border it comes to the far side, since that is where the border's edge is kept.
void advanceProbe(Byte heading)
{
    bool isPastBorder;
    probe.heading = heading;
    probe.edgeCell = probe.cell;
    if (heading == North) {
        probe.cell -= game.width;
        isPastBorder = probe.y-- == 0;
        if (isPastBorder)
            probe.y = game.lastY;
    } else if (heading == West) {
        --probe.cell;
        isPastBorder = probe.x-- == 0;
        if (isPastBorder)
            probe.x = game.lastX;
    } else if (heading == South) {
        probe.cell += game.width;
        isPastBorder = probe.y++ == game.lastY;
        if (isPastBorder)
            probe.y = 0;
    } else {
        ++probe.cell;
        isPastBorder = probe.x++ == game.lastX;
        if (isPastBorder)
            probe.x = 0;
    }
    if (isPastBorder) {
        putProbe(probe.x, probe.y);
        probe.isOutside = !game.wraps;
    }
    if (heading == East || heading == South)
        probe.edgeCell = probe.cell;
}

const struct KindData* kindOfByte(Byte cell)
{
    return game.kinds + (cell >> KindShift);
}

const struct KindData* probedKind(void)
{
    return probe.isOutside ? game.kinds + game.outsideKind : kindOfByte(game.map[probe.cell]);
}

static Byte crossingOf(const struct KindData* kind)
{
    return probe.heading == East || probe.heading == South ? kind->southOrEast : kind->northOrWest;
}

// A cell's edge byte has the north edge in its high half, and the west edge in its low half.
Byte edgeCrossing(void)
{
    if (!game.hasEdges)
        return PassGo;
    const Byte edges = game.map[game.cellCount + probe.edgeCell];
    return crossingOf(kindOfByte(probe.heading & 1 ? edges << KindShift : edges));
}

Byte cellCrossing(void)
{
    return crossingOf(probedKind());
}

const Byte* scriptAt(Word cell, Byte role)
{
    const Word key = cell * RoleCount + role;
    // A binary search among the `count` triggers from `first` on.
    const struct Trigger* first = floorNow->triggers;
    for (Word count = floorNow->triggerCount; count; count /= 2) {
        const struct Trigger* const middle = first + count / 2;
        if (middle->key == key)
            return middle->script;
        if (middle->key < key) {
            first = middle + 1;
            --count;
        }
    }
    return NULL;
}
