#include "step.h"

#include "dice.h"
#include "fight.h"
#include "hardware.h"
#include "message.h"
#include "panel.h"
#include "script.h"
#include "sound.h"
#include "world.h"

#include <stddef.h>

// Whatever draws uses the probe too, so a step aims it afresh after each script.
static void probeStep(void)
{
    probeParty();
    advanceProbe(stepHeading);
}

static const Byte* edgeTouch(void)
{
    return scriptAt(probe.edgeCell, stepHeading & 1 ? RoleTouchWest : RoleTouchNorth);
}

static const Byte* cellTouch(void)
{
    return probe.isOutside ? NULL : scriptAt(probe.cell, RoleTouch);
}

static bool hasClosedDoor(void)
{
    const Byte edge = edgeCrossing() & PassBits;
    return (edge == PassGo ? cellCrossing() & PassBits : edge) == PassOpen;
}

static void refuse(Byte word)
{
    tellWord(word);
    play(bumpSound);
}

// Runs any `touch`, and then asks the rule. A wall that has had its say is not bumped into as well.
static bool passes(const Byte* touch, Byte (*crossing)(void), bool opensDoors)
{
    if (touch) {
        if (!run(touch) || hasGone)
            return false;
        probeStep();
    }
    const Byte rule = crossing() & PassBits;
    if (rule == PassGo || (rule == PassOpen && opensDoors))
        return true;
    if (!touch)
        refuse(rule == PassOpen ? WordDoorShut : WordBlocked);
    return false;
}

// Counts the plain floors, and stops at the one with the index `wanted` if there is one.
static Word findLanding(Word wanted)
{
    Word count = 0;
    probeParty();
    for (probe.cell = 0; probe.cell < game.cellCount; ++probe.cell) {
        if ((probedKind()->traits & IsPlainFloor) && count++ == wanted)
            break;
        listen();
    }
    return count;
}

static void warp(void)
{
    const Byte* const fixed = scriptAt(probe.cell, RoleWarp);
    tellWord(WordWarped);
    play(alarmSound);
    if (fixed) {
        run(fixed);
        return;
    }
    // No landing has so high an index, so this counts them all.
    const Word landings = findLanding(game.cellCount);
    if (!landings)
        return;
    findLanding(randomBelow(landings));
    party.x = probe.cell % game.width;
    party.y = probe.cell / game.width;
    stale |= StaleView;
}

// The party has come to the cell where the probe is. A climb sets off no warp and no fight.
static void arrive(void)
{
    const Byte* const enter = scriptAt(probe.cell, RoleEnter);
    stale |= StaleView;
    if (enter) {
        run(enter);
        if (hasGone || outcome)
            return;
        probeParty();
    }
    const struct KindData* const kind = probedKind();
    if (kind->traits & IsChest)
        run(scriptAt(probe.cell, RoleChest));
    else if (stepHeading == NoHeading)
        return;
    else if (kind->traits & IsWarp)
        warp();
    else if (kind->monsterChance && floorNow->monsterCount
             && randomBelow(100) < kind->monsterChance)
        fight(floorNow->monsters[randomBelow(floorNow->monsterCount)], CanUseItems | CanFlee);
}

void walk(Byte heading, bool opensDoors)
{
    stepHeading = heading;
    hasGone = false;
    probeStep();
    if (!opensDoors && hasClosedDoor()) {
        refuse(WordDoorShut);
        return;
    }
    if (!passes(edgeTouch(), edgeCrossing, opensDoors)
        || !passes(cellTouch(), cellCrossing, opensDoors))
        return;
    party.x = probe.x;
    party.y = probe.y;
    arrive();
}

void act(void)
{
    stepHeading = party.facing;
    probeStep();
    if (hasClosedDoor() || edgeTouch() || ((edgeCrossing() & PassBits) != PassStop && cellTouch()))
        walk(party.facing, true);
    else
        climb();
}

void climb(void)
{
    const Byte from = party.floor;
    probeParty();
    const Byte traits = probedKind()->traits;
    if (!(traits & (LeadsUp | LeadsDown))) {
        tellWord(WordNothingHere);
        return;
    }
    const Byte to = traits & LeadsUp ? from - 1 : from + 1;
    if (to >= game.floorCount) {
        tellWord(WordNoWayOut);
        return;
    }
    party.floor = to;
    loadFloor();
    if (!(probedKind()->traits & IsOpen)) {
        party.floor = from;
        loadFloor();
        refuse(WordBlocked);
        return;
    }
    stepHeading = NoHeading;
    hasGone = false;
    arrive();
}
