#include "script.h"

#include "dice.h"
#include "fight.h"
#include "hardware.h"
#include "heroes.h"
#include "keys.h"
#include "message.h"
#include "panel.h"
#include "sound.h"
#include "text.h"
#include "world.h"

Byte stepHeading;
bool hasGone;

static const Byte* next;

static Byte readByte(void)
{
    return *next++;
}

static Word readWord(void)
{
    const Byte low = readByte();
    return readByte() << 8 | low;
}

static const void* readPointer(void)
{
    const void* const pointer = *(const void* const*)next;
    next += sizeof(Word);
    return pointer;
}

// Reads the address that ends a test, and jumps to it unless the test holds.
static void goOnIf(bool holds)
{
    const Byte* const otherwise = readPointer();
    if (!holds)
        next = otherwise;
}

static void ask(void)
{
    struct Choice {
        const char* label;
        const Byte* script;
    };
    tell(readPointer());
    const Byte width = readByte();
    const Byte count = readByte();
    const struct Choice* const choices = (const struct Choice*)next;
    openWindow(ChoiceIndent + width, count);
    for (Byte index = 0; index < count; ++index) {
        startChoice(index);
        write(choices[index].label);
    }
    forgetKeys();
    Byte chosen;
    do
        chosen = awaitKey(ModeAsk) - '1';
    while (chosen >= count);
    closeWindow();
    clearMessages();
    next = choices[chosen].script;
}

static void runWithItem(Byte op)
{
    const Byte item = readByte();
    const Byte count = readByte();
    if (op == OpIfHas) {
        goOnIf(state.bag[item] >= count);
    } else if (op == OpTake) {
        takeItem(item, count);
    } else {
        giveItem(item, count);
        play(findSound);
    }
}

// Those whose first operand is a flag or an amount.
static void runWithWord(Byte op)
{
    const Word word = readWord();
    switch (op) {
    case OpIfFlag: goOnIf(isSet(word)); break;
    case OpUnlessFlag: goOnIf(!isSet(word)); break;
    case OpSet:
    case OpClear:
        setFlag(word, op == OpSet);
        loadFloor();
        break;
    case OpPay:
        goOnIf(state.gold >= word);
        if (state.gold >= word)
            loseGold(word);
        break;
    case OpGainGold:
        gainGold(word);
        play(findSound);
        break;
    case OpLoseGold:
        loseGold(word);
        tellNumber(WordLostGold, word);
        break;
    case OpHurt:
        tellNumber(WordAllHurt, word);
        play(hurtSound);
        hurtAll(word);
        break;
    default: // OpHeal
        healAll(word);
        tellWord(WordAllHealed);
    }
}

static void face(Byte direction)
{
    party.facing = direction & 3;
    stale |= StaleView;
}

bool run(const Byte* script)
{
    for (next = script; next && !outcome; listen()) {
        const Byte op = readByte();
        switch (op) {
        case OpDone: return true;
        case OpStop: return false;
        case OpJump: goOnIf(false); break;
        case OpSay:
            tell(readPointer());
            letRead();
            break;
        case OpAsk: ask(); break;
        case OpIfHeading: goOnIf(readByte() == stepHeading); break;
        case OpTurn: face(party.facing + readByte()); break;
        case OpFace: face(readByte()); break;
        case OpSpin: face(randomBelow(4)); break;
        case OpGo:
            party.x = readByte();
            party.y = readByte();
            party.floor = readByte();
            loadFloor();
            hasGone = true;
            break;
        case OpFight: {
            const Byte monster = readByte();
            fight(monster, readByte());
            break;
        }
        case OpEnd:
            tell(readPointer());
            outcome = ModeWon;
            break;
        case OpIfHas:
        case OpGive:
        case OpTake: runWithItem(op); break;
        default: runWithWord(op);
        }
    }
    return !outcome;
}
