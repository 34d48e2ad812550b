// The party's floor, and the flags that change it.
#pragma once

#include "game.h"

// A cell's byte has its kind in the high half, and then its mark and its colour.
enum { KindShift = 4, Mark = 8 };

extern const struct FloorData* floorNow;

bool isSet(Word flag);
void setFlag(Word flag, bool value);

// Makes the map that of the party's floor, as the flags now have it.
void loadFloor(void);

// A cell of the floor, which can be moved about to ask what is there.
struct Probe {
    Byte x;
    Byte y;
    Word cell;
    bool isOutside;
    // Of its last advance:
    Byte heading;
    Word edgeCell; // The cell whose north or west edge it crossed.
};
extern struct Probe probe;

void putProbe(Byte x, Byte y);
void probeParty(void);
void advanceProbe(Byte heading);

const struct KindData* kindOfByte(Byte cell);
const struct KindData* probedKind(void);
// How the edge that the probe crossed, and the cell that it came to, meet that heading.
Byte edgeCrossing(void);
Byte cellCrossing(void);

// Null if the cell has no script in that role.
const Byte* scriptAt(Word cell, Byte role);
