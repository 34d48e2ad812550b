#include "sound.h"

#include "hardware.h"

enum { ListensPerMillisecond = 5 };

const Byte bumpSound[] = {2, 4, 2, 0};
const Byte hitSound[] = {25, 60, 0};
const Byte hurtSound[] = {3, 5, 3, 5, 3, 5, 3, 5, 3, 5, 3, 80, 0};
const Byte findSound[] = {30, 30, 70, 0};
const Byte alarmSound[] = {20, 20, 20, 20, 20, 20, 20, 0};
const Byte fanfareSound[] = {50, 30, 50, 30, 50, 30, 220, 0};

void pause(Byte milliseconds)
{
    if (!game.isWatched)
        return;
    for (Word count = milliseconds * ListensPerMillisecond; count; --count)
        listen();
}

void play(const Byte* rhythm)
{
    for (bool isOn = true; *rhythm; isOn = !isOn) {
        setBeeper(isOn);
        pause(*rhythm++);
    }
    setBeeper(false);
}
