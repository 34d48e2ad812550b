#include "password.h"

#include "hardware.h"
#include "keys.h"
#include "message.h"
#include "sound.h"
#include "text.h"

#include <string.h>

// Each symbol holds five bits. The letters that look like digits are left out.
static const char alphabet[] = "0123456789ABCDEFGHJKLMNPRSTUVWXY";
enum { SymbolBits = 5, SymbolMask = 31, CheckSymbols = 3 };
// Each symbol starts from a multiple of this, so that a password has no long runs of one symbol.
enum { Scramble = 11 };
enum { GroupLength = 5, GroupsPerRow = 9, RowSymbols = GroupLength * GroupsPerRow, MostRows = 10 };

// The place is a byte each for x, y and the floor, and two bits for the facing.
enum { PlaceBits = 26, LevelBits = 6, ExperienceBits = 13, GoldBits = 15, CountBits = 3 };
_Static_assert((PlaceBits + LevelBits + ExperienceBits + GoldBits + MostItems * (2 + CountBits)
                + MostFlags)
                           / SymbolBits
                       + 1 + CheckSymbols
                   <= MostRows * RowSymbols,
               "The longest password must fit its window.");

static Byte symbols[MostRows * RowSymbols];
static Word length;

// Where `transfer` has got to. One list of fields, in `transferAll`, serves to write and to read.
static bool isWriting;
static Byte* symbol;
static Byte symbolBit;
static Byte scramble;

// Writes the low bits of a value, or reads them, and gives the value either way.
static Word transfer(Word value, Byte bits)
{
    Word result = 0;
    for (Word bit = 1; bits; --bits, bit <<= 1) {
        if (symbolBit > SymbolMask) {
            symbolBit = 1;
            scramble += Scramble;
            ++symbol;
        }
        if (isWriting && symbolBit == 1)
            *symbol = scramble & SymbolMask;
        if (isWriting && (value & bit))
            *symbol ^= symbolBit;
        if ((*symbol ^ scramble) & symbolBit)
            result |= bit;
        symbolBit <<= 1;
    }
    listen();
    return result;
}

// A count of 0 takes one bit and a count of 1 takes two, since most counts are those.
static Byte transferCount(Byte count)
{
    if (!transfer(count > 0, 1))
        return 0;
    return transfer(count > 1, 1) ? 2 + transfer(count - 2, CountBits) : 1;
}

static void transferAll(bool writes)
{
    isWriting = writes;
    symbol = symbols;
    symbolBit = 1;
    scramble = game.passwordSeed;
    party.x = transfer(party.x, 8);
    party.y = transfer(party.y, 8);
    party.floor = transfer(party.floor, 8);
    party.facing = transfer(party.facing, 2);
    state.level = transfer(state.level, LevelBits);
    state.experience = transfer(state.experience, ExperienceBits);
    state.gold = transfer(state.gold, GoldBits);
    for (Byte item = 0; item < game.itemCount; ++item)
        state.bag[item] = transferCount(state.bag[item]);
    Byte* flags = state.flags;
    for (int left = game.flagCount; left > 0; left -= 8, ++flags)
        *flags = transfer(*flags, left < 8 ? left : 8);
}

// Puts a CRC of the symbols before them in the last few, or sees whether they have it. A 15-bit CRC
// notices any one wrong symbol, and any two neighbours exchanged.
static bool seal(bool writes)
{
    enum { Polynomial = 0x4CD1 };
    Word crc = game.passwordSeed;
    Byte* at = symbols;
    for (; at != symbols + length - CheckSymbols; ++at) {
        crc ^= *at;
        for (Byte bit = 0; bit < SymbolBits; ++bit)
            crc = crc & 1 ? crc >> 1 ^ Polynomial : crc >> 1;
        listen();
    }
    for (; at != symbols + length; ++at, crc >>= SymbolBits) {
        if (writes)
            *at = crc & SymbolMask;
        if (*at != (crc & SymbolMask))
            return false;
    }
    return true;
}

void makePassword(void)
{
    transferAll(true);
    length = symbol + 1 + CheckSymbols - symbols;
    seal(true);
}

void resume(void)
{
    transferAll(false);
}

static void openPasswordWindow(Byte rows)
{
    openWindow(GroupsPerRow * (GroupLength + 1) - 1, rows);
}

static void writeAt(Word index, char character)
{
    const Byte column = index % RowSymbols;
    startWindowRow(index / RowSymbols);
    pen[column + column / GroupLength] = character;
}

void showPassword(void)
{
    makePassword();
    openPasswordWindow((length - 1) / RowSymbols + 1);
    for (Word index = 0; index < length; ++index) {
        writeAt(index, alphabet[symbols[index]]);
        listen();
    }
    tellWord(WordPassword);
    awaitReturn(ModePasswordShown);
    clearMessages();
    closeWindow();
}

// More than SymbolMask if the key is no symbol. The letters that are left out stand for the digits
// that they look like.
static Byte symbolOf(char key)
{
    key = key == 'O' || key == 'Q' ? '0' : key == 'I' ? '1' : key == 'Z' ? '2' : key;
    Byte value = 0;
    while (value <= SymbolMask && alphabet[value] != key)
        ++value;
    return value;
}

bool askForPassword(void)
{
    openPasswordWindow(MostRows);
    for (length = 0;;) {
        writeAt(length, '_');
        const char key = awaitKey(ModePasswordAsked);
        const Byte value = symbolOf(key);
        clearMessages();
        if (key == KeyEscape)
            return false;
        if (key == KeyDelete && length) {
            writeAt(length--, ' ');
        } else if (value <= SymbolMask && length < sizeof symbols - 1) {
            symbols[length] = value;
            writeAt(length++, alphabet[value]);
        } else if (key == KeyReturn) {
            if (length > CheckSymbols && seal(false))
                return true;
            tellWord(WordWrongPassword);
            play(bumpSound);
        }
    }
}
