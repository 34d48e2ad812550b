#include "bag.h"

#include "heroes.h"
#include "keys.h"
#include "message.h"
#include "sound.h"
#include "text.h"

enum { CountWidth = 3 };

// The items that are listed.
static Byte page[BagPageLength];
static Byte pageLength;

// Takes the held items from `item` on, and gives where the next page would begin, going round.
static Byte fillPage(Byte item)
{
    for (pageLength = 0; item < game.itemCount; ++item) {
        if (!state.bag[item])
            continue;
        if (pageLength == BagPageLength)
            return item;
        page[pageLength++] = item;
    }
    return 0;
}

static void showPage(void)
{
    openWindow(ChoiceIndent + NameWidth + CountWidth, pageLength);
    for (Byte index = 0; index < pageLength; ++index) {
        startChoice(index);
        write(game.items[page[index]].name);
        startWindowRow(index);
        pen += ChoiceIndent + NameWidth;
        writeNumberIn(state.bag[page[index]], CountWidth);
    }
}

static bool use(Byte item)
{
    const struct ItemData* const data = game.items + item;
    if (data->effect != EffectHeals) {
        tellName(WordNoUse, data->name);
        return false;
    }
    takeItem(item, 1);
    healAll(data->power);
    tellWord(WordAllHealed);
    play(findSound);
    return true;
}

bool openBag(void)
{
    Byte next = 0;
    char key;
    do {
        next = fillPage(next);
        if (!pageLength) {
            tellWord(WordBagEmpty);
            return false;
        }
        showPage();
        key = awaitKey(ModeBag);
        closeWindow();
    } while (key == ' ' && next);
    const Byte index = key - '1';
    return index < pageLength && use(page[index]);
}
