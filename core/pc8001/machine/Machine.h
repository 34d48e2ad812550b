#pragma once

#include "core/z80/Processor.h"

#include <span>

namespace meikyu::pc8001 {

// The built-in machine has what Meikyu's engine uses: a Z80, RAM, the 80x25 colour screen, the
// keyboard, the retrace bit and the beeper. It has no ROM. It uses no Qt, allocation or I/O, so
// that it also builds as WebAssembly.

/// What is left of 4 MHz while the screen takes its share.
inline constexpr int tStatesPerSecond = 2'300'000;
inline constexpr int tStatesPerFrame = tStatesPerSecond / 60;

/// A key is its port times 8, plus its bit.
using Key = int;
inline constexpr int keyPorts = 10;
inline constexpr Key noKey = -1;

/// The key for a digit, a letter in either case, a space, '\r', '\b' or ESC; otherwise noKey.
Key keyFor(char character);

class Machine final : public z80::Ports {
public:
    z80::Processor cpu;

    /// Loads a block, and points the processor at `entry`.
    void boot(std::span<const z80::Byte> block, int address, int entry);
    void run(std::int64_t tStates) { cpu.run(*this, tStates); }

    void setKey(Key key, bool isDown);

    /// For how many T-states in all the beeper has sounded.
    std::int64_t beepTime() const
    {
        return beepTime_ + (isBeeping_ ? cpu.tStates - beepStart_ : 0);
    }

    z80::Byte in(z80::Word port) override;
    void out(z80::Word port, z80::Byte value) override;

private:
    std::array<z80::Byte, keyPorts> keysDown_{};
    bool isBeeping_ = false;
    std::int64_t beepStart_ = 0;
    std::int64_t beepTime_ = 0;
};

} // namespace meikyu::pc8001
