// The built-in machine, as the web page calls it. tools/build-web compiles it to WebAssembly.

#include "core/game/EngineLayout.h"
#include "core/game/Keypad.h"
#include "core/pc8001/machine/Display.h"

#include <optional>

#define EXPORT(name) __attribute__((export_name(#name))) name

namespace meikyu::web {
namespace {

using namespace pc8001;

Machine machine;
std::optional<Keypad> keypad;
Font font;
std::array<std::uint8_t, displayWidth * displayHeight> pixels;

} // namespace

// Where the page puts the block and the font, and finds what it saves.
void* EXPORT(ram)()
{
    return machine.cpu.memory.data();
}
void* EXPORT(glyphs)()
{
    return font.data();
}
void* EXPORT(registers)()
{
    return static_cast<z80::Registers*>(&machine.cpu);
}
int EXPORT(registersLength)()
{
    return sizeof(z80::Registers);
}

void EXPORT(start)(int entry, int modeAddress)
{
    machine.cpu.pc = z80::Word(entry);
    keypad.emplace(machine, modeAddress);
}

bool EXPORT(press)(char character, bool isRepeat)
{
    return keypad->press(character, isRepeat);
}
bool EXPORT(isIdle)()
{
    return keypad->isIdle();
}
int EXPORT(mode)()
{
    return keypad->lastMode();
}

/// Gives the seconds for which the beeper sounded meanwhile.
double EXPORT(run)(double seconds)
{
    const std::int64_t before = machine.beepTime();
    keypad->run(std::int64_t(seconds * tStatesPerSecond));
    return double(machine.beepTime() - before) / tStatesPerSecond;
}

/// Gives the address of a colour for each pixel.
void* EXPORT(show)()
{
    display(std::span(machine.cpu.memory).subspan(screenAddress, screenRows * bytesPerScreenRow),
            font, pixels.data());
    return pixels.data();
}

/// Gives a character of the message box, or -1 past the end of its row or its last row.
int EXPORT(messageAt)(int row, int column)
{
    using namespace engine;
    if (row >= MessageRows || column >= MessageWidth)
        return -1;
    return machine.cpu
        .memory[screenAddress + (MessageTop + row) * bytesPerScreenRow + MessageLeft + column];
}

} // namespace meikyu::web
