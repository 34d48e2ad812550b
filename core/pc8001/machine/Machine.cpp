#include "core/pc8001/machine/Machine.h"

#include <algorithm>

namespace meikyu::pc8001 {
namespace {

constexpr int systemPort = 0x40;
/// Read, it is the vertical retrace. Written, it sounds the beeper.
constexpr int retraceOrBeep = 0x20;
constexpr int retraceTStates = tStatesPerFrame / 5;

constexpr Key keyAt(int port, int bit)
{
    return 8 * port + bit;
}

} // namespace

Key keyFor(char character)
{
    if (character >= '0' && character <= '9')
        return keyAt(0, character - '0');
    if (const int letter = (character | 0x20) - 'a'; letter >= 0 && letter < 26)
        return keyAt(2, 1 + letter);
    switch (character) {
    case '\r': return keyAt(1, 7);
    case '\b': return keyAt(8, 3);
    case ' ': return keyAt(9, 6);
    case '\x1B': return keyAt(9, 7);
    default: return noKey;
    }
}

void Machine::boot(std::span<const z80::Byte> block, int address, int entry)
{
    std::ranges::copy(block, cpu.memory.begin() + address);
    cpu.pc = z80::Word(entry);
}

void Machine::setKey(Key key, bool isDown)
{
    if (key == noKey)
        return;
    const int bit = 1 << key % 8;
    z80::Byte& port = keysDown_[key / 8];
    port = z80::Byte(isDown ? port | bit : port & ~bit);
}

z80::Byte Machine::in(z80::Word port)
{
    const auto number = z80::Byte(port);
    if (number < keyPorts)
        return z80::Byte(~keysDown_[number]);
    if (number == systemPort)
        return cpu.tStates % tStatesPerFrame < retraceTStates ? retraceOrBeep : 0;
    return 0xFF;
}

void Machine::out(z80::Word port, z80::Byte value)
{
    if (z80::Byte(port) != systemPort)
        return;
    beepTime_ = beepTime();
    beepStart_ = cpu.tStates;
    isBeeping_ = (value & retraceOrBeep) != 0;
}

} // namespace meikyu::pc8001
