// Meikyu's engine: a whole game for the PC-8001, which calls no ROM. tools/build-engine compiles
// it.

#include "automap.h"
#include "bag.h"
#include "heroes.h"
#include "keys.h"
#include "message.h"
#include "panel.h"
#include "password.h"
#include "screen.h"
#include "sound.h"
#include "step.h"
#include "text.h"
#include "world.h"

#include <string.h>

struct State state;
Byte outcome;

// Brings the screen and the map into line with the state.
static void takeUp(Word healing)
{
    outcome = 0;
    state.wasChanged = false;
    healAll(healing);
    loadFloor();
    stale = StaleAll;
}

// The title in a window over the picture, with a word beneath it if one is given.
static void showTitle(const char* word)
{
    // An empty row, the title's first line and an empty row; then the word and another empty row.
    Byte rows = word ? 5 : 3;
    for (const char* at = game.title; *at; ++at)
        rows += *at == '\n';
    Byte row = openWindow(WindowTextWidth, rows);
    for (const char* line = game.title; line;)
        line = writeCentred(line, ++row);
    if (word)
        writeCentred(word, row + 2);
}

// Shows the title until the player starts a new game or types a good password.
static void begin(void)
{
    for (;;) {
        memset(&state, 0, sizeof state);
        memcpy(&party, &game.start, sizeof party);
        state.level = 1;
        layOutScreen();
        takeUp(MostHp);
        showTitle(NULL);
        char key;
        do
            key = awaitKeyWithHint(ModeText, WordHintTitle);
        while (key != KeyPassword && !isReturn(key));
        closeWindow();
        if (key != KeyPassword)
            break;
        if (askForPassword()) {
            forgetWhatWasSeen();
            resume();
            takeUp(MostHp);
            return;
        }
    }
    forgetWhatWasSeen();
    // So that a party that falls on its first floor has somewhere to try again from.
    makePassword();
    if (*game.intro) {
        tell(game.intro);
        letRead();
    }
}

static void turn(Byte quarters)
{
    party.facing = (party.facing + quarters) & 3;
    stale |= StaleView;
}

static void takeMove(void)
{
    const Byte floor = party.floor;
    const char key = awaitKey(ModeMove);
    if (state.wasChanged)
        takeUp(0);
    // One RETURN too many must not wipe a message before it is read.
    if (key != KeyReturn)
        clearMessages();
    switch (key) {
    case KeyForward: walk(party.facing, false); break;
    case KeyBack: walk(party.facing ^ 2, false); break;
    case KeyLeft: turn(3); break;
    case KeyRight: turn(1); break;
    case KeyAct: act(); break;
    case KeyClimb: climb(); break;
    case KeyMap: showMap(); break;
    case KeyBag: openBag(); break;
    case KeyPassword: showPassword(); break;
    default: break;
    }
    if (party.floor != floor && !outcome)
        makePassword();
}

int main(void)
{
    for (;;) {
        begin();
        while (outcome != ModeWon) {
            takeMove();
            if (outcome != ModeFallen)
                continue;
            tellWord(WordAllFallen);
            awaitReturn(ModeFallen);
            clearMessages();
            resume();
            takeUp(MostHp);
        }
        showTitle(game.words[WordTheEnd]);
        play(fanfareSound);
        awaitReturn(ModeWon);
    }
}
