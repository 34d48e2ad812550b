#include "fight.h"

#include "bag.h"
#include "dice.h"
#include "heroes.h"
#include "keys.h"
#include "message.h"
#include "panel.h"
#include "screen.h"
#include "sound.h"
#include "text.h"

// One blow in this many misses, and one attempt to run in this many fails.
enum { MissOdds = 8, CaughtOdds = 3 };
// However good the defence, a blow has the force of this share of the attack, and 1.
enum { LeastShare = 8 };
enum {
    StageWidth = 28,
    PictureHeight = 12,
    NameRow = 1 + PictureHeight,
    BarRow = NameRow + 1,
    BarWidth = 20
};

static const struct Box stage = {(Columns - StageWidth) / 2, 1, StageWidth, PictureRows - 2};
static const struct Box figure = {(Columns - StageWidth) / 2, 1, StageWidth, PictureHeight};
static const struct Box bar = {(Columns - BarWidth) / 2, BarRow, BarWidth, 1};

static const struct MonsterData* monster;
static Word monsterHp;

static void showHealth(void)
{
    movePen(bar.left, BarRow);
    writeBar(monsterHp, monster->fighter.hp, BarWidth);
}

static void colourMonster(void)
{
    setInk(&figure, monster->colour * ColourStep | Dots);
}

// It stands in the middle, on the row above the name.
static void drawPicture(const struct PictureHead* head)
{
    const Byte* characters = (const Byte*)(head + 1);
    for (Byte row = NameRow - head->height; row != NameRow; ++row) {
        movePen((Byte)(Columns - head->width) / 2, row);
        Byte* mirror = pen + head->width;
        // Where the whole row is kept, its own characters come later and take the images' place.
        for (Byte count = head->keptWidth; count; --count) {
            const Byte character = *characters++;
            // Each half of the byte is a column of dots, so exchanging them mirrors it.
            if (--mirror > pen)
                *mirror = character << 4 | character >> 4;
            put(character);
        }
    }
}

static void showMonster(void)
{
    refresh();
    clearBox(&stage, White | Text);
    colourMonster();
    setInk(&bar, Red | Text);
    drawPicture(monster->picture);
    writeCentred(monster->fighter.name, NameRow);
    showHealth();
}

// From half of the blow's force to all of it, or 0 for a miss. It is left in textNumber too.
static Word strike(Word attack, Word defence)
{
    Word force = attack / LeastShare + 1;
    if (attack > defence + force)
        force = attack - defence;
    textNumber = randomBelow(MissOdds) ? force - randomBelow(force / 2 + 1) : 0;
    return textNumber;
}

static void heroesAttack(void)
{
    for (Byte hero = 0; hero < game.heroCount && monsterHp; ++hero) {
        if (!state.hp[hero])
            continue;
        const Word damage = strike(attackOf(hero), monster->fighter.defence);
        tellName(damage ? WordHits : WordMisses, game.heroes[hero].name);
        if (!damage)
            continue;
        monsterHp -= damage < monsterHp ? damage : monsterHp;
        showHealth();
        // It flashes for as long as the sound lasts.
        setInk(&figure, (monster->colour * ColourStep == White ? Red : White) | Dots);
        play(hitSound);
        colourMonster();
    }
}

static void monsterAttacks(void)
{
    Byte hero;
    do
        hero = randomBelow(game.heroCount);
    while (!state.hp[hero]);
    const Word damage = strike(monster->fighter.attack, defenceOf(hero));
    tellName(damage ? WordTakes : WordDodges, game.heroes[hero].name);
    if (damage)
        play(hurtSound);
    hurtHero(hero, damage);
}

// False if the party has got away. An order that cannot be carried out costs no turn.
static bool playRound(char key, Byte options)
{
    const bool canFlee = options & CanFlee;
    clearMessages();
    if (key == KeyAttack) {
        heroesAttack();
    } else if (key == KeyItem && !(options & CanUseItems)) {
        tellWord(WordNoTime);
        return true;
    } else if (key == KeyItem) {
        const bool wasUsed = openBag();
        showMonster();
        if (!wasUsed)
            return true;
    } else if (canFlee && randomBelow(CaughtOdds)) {
        tellWord(WordFled);
        return false;
    } else {
        tellWord(WordCannotFlee);
        if (!canFlee)
            return true;
    }
    if (monsterHp)
        monsterAttacks();
    return true;
}

void fight(Byte monsterIndex, Byte options)
{
    monster = game.monsters + monsterIndex;
    monsterHp = monster->fighter.hp;
    tellName(WordAppears, monster->fighter.name);
    showMonster();
    play(alarmSound);
    forgetKeys();
    while (monsterHp && !outcome) {
        const char key = awaitKey(ModeFight);
        if (key >= KeyAttack && key <= KeyRun && !playRound(key, options))
            break;
    }
    if (outcome)
        return;
    closeWindow();
    if (monsterHp)
        return;
    tellName(WordDefeated, monster->fighter.name);
    gainGold(monster->gold);
    tellNumber(WordExperience, monster->experience);
    gainExperience(monster->experience);
    letRead();
}
