#include "heroes.h"

#include "hardware.h"
#include "message.h"
#include "panel.h"
#include "sound.h"
#include "text.h"

static Word least(Word a, Word b)
{
    return a < b ? a : b;
}

static Byte levelsGained(void)
{
    return state.level - 1;
}

Word bestPower(Byte effect)
{
    Word best = 0;
    const struct ItemData* item = game.items;
    for (Byte index = 0; index < game.itemCount; ++index, ++item) {
        if (state.bag[index] && item->effect == effect && item->power > best)
            best = item->power;
    }
    listen();
    return best;
}

Word mostHpOf(Byte hero)
{
    return game.heroes[hero].hp + levelsGained() * HpPerLevel;
}

Word attackOf(Byte hero)
{
    return game.heroes[hero].attack + levelsGained() / LevelsPerAttack + bestPower(EffectAttack);
}

Word defenceOf(Byte hero)
{
    return game.heroes[hero].defence + levelsGained() / LevelsPerDefence + bestPower(EffectDefence);
}

void hurtHero(Byte hero, Word amount)
{
    if (!state.hp[hero])
        return;
    state.hp[hero] -= least(amount, state.hp[hero]);
    stale |= StaleHeroes;
    if (state.hp[hero])
        return;
    tellName(WordFalls, game.heroes[hero].name);
    for (Byte index = 0; index < game.heroCount; ++index) {
        if (state.hp[index])
            return;
    }
    outcome = ModeFallen;
}

void hurtAll(Word amount)
{
    for (Byte hero = 0; hero < game.heroCount; ++hero)
        hurtHero(hero, amount);
}

void healAll(Word amount)
{
    for (Byte hero = 0; hero < game.heroCount; ++hero)
        state.hp[hero] = least(state.hp[hero] + amount, mostHpOf(hero));
    stale |= StaleHeroes;
}

// 9, 24, 45, 72 and so on.
Word experienceNeeded(void)
{
    return state.level == TopLevel ? 0 : 3 * state.level * (state.level + 2);
}

// A new level also restores everybody.
void gainExperience(Word amount)
{
    const Byte before = state.level;
    state.experience += amount;
    while (state.level < TopLevel && state.experience >= experienceNeeded()) {
        state.experience -= experienceNeeded();
        ++state.level;
    }
    if (state.level == TopLevel)
        state.experience = 0;
    stale |= StaleHeroes;
    if (state.level == before)
        return;
    healAll(MostHp);
    tellNumber(WordLevelUp, state.level);
    play(fanfareSound);
}

void gainGold(Word amount)
{
    state.gold = least(state.gold + amount, MostGold);
    stale |= StaleHeroes;
    if (amount)
        tellNumber(WordGotGold, amount);
}

void loseGold(Word amount)
{
    state.gold -= least(amount, state.gold);
    stale |= StaleHeroes;
}

static void setHeld(Byte item, Byte count)
{
    state.bag[item] = count;
    if (game.items[item].effect == EffectLight)
        stale |= StaleSight;
}

void giveItem(Byte item, Byte count)
{
    const Byte held = state.bag[item];
    textNumber = least(count, MostHeld - held);
    setHeld(item, held + textNumber);
    tellName(textNumber == 0   ? WordBagFull
             : textNumber == 1 ? WordGot
                               : WordGotSeveral,
             game.items[item].name);
}

void takeItem(Byte item, Byte count)
{
    setHeld(item, state.bag[item] - least(count, state.bag[item]));
}
