#pragma once

#include <array>
#include <cstdint>

namespace meikyu::z80 {

// Like the machine that is built on it, this uses no Qt, allocation or I/O, so that it also builds
// as WebAssembly.

using Byte = std::uint8_t;
using Word = std::uint16_t;

struct Pair {
    Byte low = 0;
    Byte high = 0;

    Word word() const { return Word(high << 8 | low); }
    void set(int word)
    {
        low = Byte(word);
        high = Byte(word >> 8);
    }
};

struct Registers {
    Pair af, bc, de, hl, ix, iy, sp;
    Pair otherAf, otherBc, otherDe, otherHl;
    Word pc = 0;
    Word memptr = 0; ///< An inner register, which shows in two undocumented flags.
    Byte i = 0;
    Byte refreshCount = 0; ///< The low seven bits of R count instructions,
    Byte refreshTop = 0;   ///< and its top bit stays as it was loaded.
    Byte interruptMode = 0;
    bool iff1 = false;
    bool iff2 = false;

    Byte r() const { return Byte((refreshCount & 0x7F) | (refreshTop & 0x80)); }
};

/// What IN and OUT reach.
class Ports {
public:
    virtual Byte in(Word port) = 0;
    virtual void out(Word port, Byte value) = 0;

protected:
    ~Ports() = default;
};

/// A Z80 with 64K of RAM. Nothing interrupts it.
struct Processor : Registers {
    std::int64_t tStates = 0;
    std::array<Byte, 0x10000> memory{};

    /// Runs whole instructions until at least `duration` more T-states have passed.
    void run(Ports& ports, std::int64_t duration);
};

} // namespace meikyu::z80
