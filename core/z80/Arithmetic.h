#pragma once

#include "core/z80/Processor.h"

#include <bit>

namespace meikyu::z80 {

// What the Z80's operations give, and how they leave its flags.

namespace flag {
inline constexpr int carry = 0x01;
inline constexpr int subtracted = 0x02;
inline constexpr int parity = 0x04; ///< Or overflow.
inline constexpr int half = 0x10;
inline constexpr int zero = 0x40;
inline constexpr int sign = 0x80;
/// Bits 3 and 5 are undocumented. They usually copy those bits of the result.
inline constexpr int copied = 0x28;
/// What the rotations of A and the 16-bit ADD leave alone.
inline constexpr int kept = sign | zero | parity;
} // namespace flag

constexpr int flagsOf(Byte result)
{
    return (result & (flag::sign | flag::copied)) | (result == 0 ? flag::zero : 0);
}

constexpr int parityOf(Byte value)
{
    return std::popcount(value) % 2 == 0 ? flag::parity : 0;
}

constexpr int logicFlagsOf(Byte result)
{
    return flagsOf(result) | parityOf(result);
}

/// Does each operation on the values given, and sets the flags that it was made with.
class Arithmetic {
public:
    explicit Arithmetic(Byte& flags) : f_(flags) {}

    int carry() const { return f_ & flag::carry; }

    Byte add(Byte a, Byte b, int carryIn)
    {
        const int sum = a + b + carryIn;
        f_ = Byte(flagsOf(Byte(sum)) | ((a ^ b ^ sum) & flag::half)
                  | (((a ^ sum) & (b ^ sum) & 0x80) >> 5) | sum >> 8);
        return Byte(sum);
    }

    /// Subtracting is adding the complement, with the carries inverted.
    Byte subtract(Byte a, Byte b, int borrow)
    {
        const Byte result = add(a, Byte(~b), 1 - borrow);
        f_ ^= flag::carry | flag::half | flag::subtracted;
        return result;
    }

    /// ADD, ADC, SUB, SBC, AND, XOR, OR and CP, by their number in the opcode.
    template <int Operation>
    Byte combine(Byte a, Byte b)
    {
        switch (Operation) {
        case 0: return add(a, b, 0);
        case 1: return add(a, b, carry());
        case 2: return subtract(a, b, 0);
        case 3: return subtract(a, b, carry());
        case 4: return logic(a & b, flag::half);
        case 5: return logic(a ^ b, 0);
        case 6: return logic(a | b, 0);
        default:
            subtract(a, b, 0);
            copyBitsOf(b);
            return a;
        }
    }

    /// INC or DEC, which keep the carry.
    Byte count(Byte value, bool isUp)
    {
        const int oldCarry = carry();
        const Byte result = isUp ? add(value, 1, 0) : subtract(value, 1, 0);
        f_ = Byte((f_ & ~flag::carry) | oldCarry);
        return result;
    }

    /// RLC, RRC, RL, RR, SLA, SRA, SLL and SRL.
    Byte shift(int operation, Byte value)
    {
        const bool isRight = operation % 2 == 1;
        const int out = isRight ? value & 1 : value >> 7;
        const std::array incoming{out, out, carry(), carry(), 0, value >> 7, 1, 0};
        return logic(isRight ? value >> 1 | incoming[operation] << 7
                             : value << 1 | incoming[operation],
                     out);
    }

    /// RLCA, RRCA, RLA, RRA, DAA, CPL, SCF and CCF.
    template <int Operation>
    Byte adjust(Byte a)
    {
        const int kept = f_ & flag::kept;
        switch (Operation) {
        case 4: return decimal(a);
        case 5:
            a = Byte(~a);
            f_ |= flag::half | flag::subtracted;
            break;
        case 6: f_ = Byte(kept | flag::carry); break;
        case 7: f_ = Byte(kept | (carry() != 0 ? flag::half : flag::carry)); break;
        default: a = shift(Operation, a); f_ = Byte(kept | carry());
        }
        copyBitsOf(a);
        return a;
    }

    /// `shown` gives the undocumented flags.
    void testBit(int bit, Byte value, Byte shown)
    {
        logic(value & 1 << bit, flag::half | carry());
        copyBitsOf(shown);
    }

    /// ADC and SBC of pairs.
    Word combineWithCarry(Pair a, Pair b, bool isAdding)
    {
        const auto half = [&](Byte x, Byte y) {
            return isAdding ? add(x, y, carry()) : subtract(x, y, carry());
        };
        Pair result;
        result.low = half(a.low, b.low);
        result.high = half(a.high, b.high);
        if (result.low != 0)
            f_ &= ~flag::zero;
        return result.word();
    }

    Word add(Word a, Word b)
    {
        const int sum = a + b;
        f_ = Byte((f_ & flag::kept) | (sum >> 8 & flag::copied) | ((a ^ b ^ sum) >> 8 & flag::half)
                  | sum >> 16);
        return Word(sum);
    }

    Byte logic(int result, int otherFlags)
    {
        f_ = Byte(logicFlagsOf(Byte(result)) | otherFlags);
        return Byte(result);
    }

    void copyBitsOf(int value) { f_ = Byte((f_ & ~flag::copied) | (value & flag::copied)); }

private:
    Byte decimal(Byte a)
    {
        const int subtracted = f_ & flag::subtracted;
        const bool carries = carry() != 0 || a > 0x99;
        const int correction =
            ((f_ & flag::half) != 0 || (a & 15) > 9 ? 0x06 : 0) | (carries ? 0x60 : 0);
        const int result = subtracted != 0 ? a - correction : a + correction;
        return logic(result, subtracted | int(carries) | ((a ^ result) & flag::half));
    }

    Byte& f_;
};

} // namespace meikyu::z80
