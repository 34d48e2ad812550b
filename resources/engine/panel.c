#include "panel.h"

#include "automap.h"
#include "hardware.h"
#include "heroes.h"
#include "message.h"
#include "screen.h"
#include "sight.h"
#include "text.h"
#include "world.h"

#include <string.h>

enum { BoxesTop = PictureRows, BoxesHeight = MessageRows + 2, HintRow = Rows - 1 };
enum {
    HeroesLeft = MessageWidth + 4,
    HpLeft = HeroesLeft + 2 + HeroNameWidth,
    HpWidth = 4,
    BarWidth = 4
};
enum { RightMargin = Columns - MarginWidth, CompassColumn = 3, CompassRow = 5, FloorRow = 1 };
// A hero who is down to this share of their health is shown in yellow.
enum { WeakShare = 4 };
enum { CompassNeedle = 0x8F };

static const struct Box messageBox = {0, BoxesTop, HeroesLeft, BoxesHeight};
static const struct Box heroesBox = {HeroesLeft, BoxesTop, Columns - HeroesLeft, BoxesHeight};
static const struct Box insideFrame = {10, 1, 60, PictureRows - 2};

Byte stale;
static Byte hintShown; // WordCount if there is none.

void layOutScreen(void)
{
    static const struct Box hint = {0, HintRow, Columns, 1};
    static const struct Box facing = {0, CompassRow - 1, MarginWidth, 1};
    clearMessages();
    clearScreen();
    frameBox(&messageBox);
    frameBox(&heroesBox);
    setInk(&hint, Cyan | Text);
    setInk(&facing, Yellow | Text);
    hintShown = WordCount;
    stale = StaleAll;
}

void showHint(Byte word)
{
    if (word == hintShown || !game.isWatched)
        return;
    hintShown = word;
    memset(screenAt(0, HintRow), 0, Columns);
    writeCentred(game.words[word], HintRow);
}

static Byte letterAfter(Byte quarterTurns)
{
    return game.compass[(party.facing + quarterTurns) & 3];
}

// The way that the party faces is at the top.
static void showCompass(void)
{
    Byte* const middle = screen + CompassRow * RowLength + CompassColumn;
    *middle = CompassNeedle;
    middle[-RowLength] = letterAfter(0);
    middle[2] = letterAfter(1);
    middle[RowLength] = letterAfter(2);
    middle[-2] = letterAfter(3);
}

static void showView(void)
{
    const bool isBlind = partyIsBlind();
    // In the dark, `sight` is all unseen cells, so this draws only the frame.
    callRoutine(game.draw);
    if (isBlind) {
        setInk(&insideFrame, Blue | Text);
        writeCentred(game.words[WordDark], PictureRows / 2 - 1);
    } else {
        noteWhatIsSeen();
    }
    showCompass();
}

// Its number in the margin, and its name on the message box.
static void showFloor(void)
{
    movePen(2, FloorRow);
    put('B');
    writeNumber(party.floor + 1);
    // These rub out the rest of a longer number.
    put(' ');
    put(' ');
    movePen(MessageLeft, BoxesTop);
    // The box's own line, drawn on over the last floor's name.
    memset(pen, pen[-1], MessageWidth);
    write(floorNow->name);
}

static void showFigure(Byte word, Byte row, Word value)
{
    movePen(RightMargin, row);
    write(game.words[word]);
    movePen(RightMargin, row + 1);
    writeNumberIn(value, MarginWidth - 1);
}

static void showHero(Byte index)
{
    static struct Box line;
    const Word hp = state.hp[index];
    const Word most = mostHpOf(index);
    line.left = HeroesLeft + 1;
    line.top = MessageTop + 1 + index;
    line.width = Columns - HeroesLeft - 2;
    line.height = 1;
    setInk(&line, hp == 0 ? Red | Text : hp <= most / WeakShare ? Yellow | Text : White | Text);
    movePen(HeroesLeft + 2, line.top);
    write(game.heroes[index].name);
    movePen(HpLeft, line.top);
    writeNumberIn(hp, HpWidth);
    put('/');
    writeNumberIn(most, HpWidth);
    put(' ');
    writeBar(hp, most, BarWidth);
}

static void showHeroes(void)
{
    for (Byte index = 0; index < game.heroCount; ++index)
        showHero(index);
    showFigure(WordLevel, 1, state.level);
    showFigure(WordNext, 4, experienceNeeded() - state.experience);
    showFigure(WordGold, 7, state.gold);
}

void refresh(void)
{
    const Byte parts = stale;
    stale = 0;
    if (!game.isWatched)
        return;
    if (updateSight(parts & StaleSight) || (parts & StaleView))
        showView();
    if (parts & StaleFloor)
        showFloor();
    if (parts & StaleHeroes)
        showHeroes();
}
