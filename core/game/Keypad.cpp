#include "core/game/Keypad.h"

#include "core/game/EngineLayout.h"

#include <utility>

namespace meikyu {
namespace {

using namespace engine;
using namespace pc8001;

char keyWhileWalking(char character)
{
    switch (character) {
    case Keypad::up: return KeyForward;
    case Keypad::down: return KeyBack;
    case Keypad::left: return KeyLeft;
    case Keypad::right: return KeyRight;
    case '\r': return KeyAct;
    default: return character;
    }
}

} // namespace

bool Keypad::press(char character, bool isRepeat)
{
    const char key = lastMode_ == ModeMove ? keyWhileWalking(character) : character;
    if (keyFor(key) == noKey)
        return false;
    if (count_ < capacity && (!isRepeat || isIdle()))
        queue_[(first_ + count_++) % capacity] = key;
    return true;
}

void Keypad::run(std::int64_t tStates)
{
    if (held_ != noKey) {
        machine_.setKey(std::exchange(held_, noKey), false);
    } else if (count_ > 0 && mode() != ModeBusy) {
        held_ = keyFor(queue_[first_]);
        first_ = (first_ + 1) % capacity;
        --count_;
        machine_.setKey(held_, true);
    }
    machine_.run(tStates);
    // As on the machine, a step that was typed ahead does not answer a question.
    if (mode() != ModeBusy && std::exchange(lastMode_, mode()) == ModeMove
        && (mode() == ModeAsk || mode() == ModeFight))
        count_ = 0;
}

bool Keypad::isIdle() const
{
    return count_ == 0 && held_ == noKey && mode() != ModeBusy;
}

} // namespace meikyu
