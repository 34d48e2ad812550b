#include "dice.h"

static Word series;

// Marsaglia's xorshift, with shifts that give every value but 0.
void stir(void)
{
    Word value = series ? series : 1;
    value ^= value << 7;
    value ^= value >> 9;
    series = value ^ value << 8;
}

Word randomBelow(Word limit)
{
    stir();
    return series % limit;
}
