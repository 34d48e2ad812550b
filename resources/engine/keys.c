#include "keys.h"

#include "dice.h"
#include "hardware.h"
#include "panel.h"

// The keyboard, a line for each of its ports. The first two are the number pad.
static const char characters[] = "01234567"
                                 "89*+=,.\r"
                                 "@ABCDEFG"
                                 "HIJKLMNO"
                                 "PQRSTUVW"
                                 "XYZ[\\]^-"
                                 "01234567"
                                 "89:;,./_"
                                 "\0\0\0\b\0\0\0\0"
                                 "\0\0\0\0\0\0 \033";

static Byte keysTaken;

void forgetKeys(void)
{
    listen();
    keysTaken = keysQueued;
}

// Waits out the chatter of a key that has been let go. Unlike `pause` it does not listen, or the
// chatter would count as presses.
static void letKeysSettle(void)
{
    enum { StirsPerMillisecond = 10 };
    wasReleased = false;
    for (Byte count = BounceMilliseconds * StirsPerMillisecond; count; --count)
        stir();
}

char awaitKeyWithHint(Byte wantedMode, Byte hint)
{
    refresh();
    showHint(hint);
    listen();
    wasReleased = false;
    while (keysTaken == keysQueued) {
        if (state.wasChanged && wantedMode == ModeMove) {
            mode = ModeBusy;
            return KeyNone;
        }
        mode = wantedMode;
        stir();
        listen();
        if (wasReleased)
            letKeysSettle();
    }
    mode = ModeBusy;
    return characters[keyQueue[keysTaken++ & (KeyQueueLength - 1)]];
}

char awaitKey(Byte wantedMode)
{
    // The hints are in the order of the modes.
    return awaitKeyWithHint(wantedMode, wantedMode + (WordHintMove - ModeMove));
}

bool isReturn(char key)
{
    return key == KeyReturn || key == ' ';
}

void awaitReturn(Byte wantedMode)
{
    while (!isReturn(awaitKey(wantedMode)))
        continue;
}
