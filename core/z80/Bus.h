#pragma once

#include "core/z80/Arithmetic.h"

namespace meikyu::z80 {

/// The processor's reach into memory and ports. Each access counts its T-states, so an instruction
/// adds only the time that it spends within the chip.
class Bus {
public:
    Bus(Processor& processor, Ports& ports) : cpu(processor), ports_(ports) {}

    Processor& cpu;

    Byte& a() const { return cpu.af.high; }
    Byte& f() const { return cpu.af.low; }
    Arithmetic alu() const { return Arithmetic(f()); }

    void idle(int tStates) const { cpu.tStates += tStates; }

    Byte read(int address) const
    {
        idle(3);
        return cpu.memory[Word(address)];
    }
    void write(int address, Byte value) const
    {
        idle(3);
        cpu.memory[Word(address)] = value;
    }

    Byte fetch() const { return read(cpu.pc++); }
    Byte fetchOpcode() const
    {
        ++cpu.refreshCount;
        idle(1);
        return fetch();
    }
    Word fetchWord() const
    {
        const Byte low = fetch();
        return Pair{low, fetch()}.word();
    }

    /// LD rr,(nn) and LD (nn),rr.
    void transfer(Pair& pair, bool isLoad) const
    {
        const Word address = fetchWord();
        cpu.memptr = Word(address + 1);
        if (isLoad) {
            pair = {read(address), read(address + 1)};
        } else {
            write(address, pair.low);
            write(address + 1, pair.high);
        }
    }

    void push(Word word) const
    {
        idle(1);
        cpu.sp.set(cpu.sp.word() - 2);
        write(cpu.sp.word() + 1, Byte(word >> 8));
        write(cpu.sp.word(), Byte(word));
    }
    Word pop() const
    {
        const Word top = cpu.sp.word();
        cpu.sp.set(top + 2);
        return Pair{read(top), read(top + 1)}.word();
    }
    void jump(int address) const { cpu.pc = cpu.memptr = Word(address); }

    Byte in(Word port) const
    {
        idle(4);
        return ports_.in(port);
    }
    void out(Word port, Byte value) const
    {
        idle(4);
        ports_.out(port, value);
    }

    /// B, C, D, E, H, L or A by its number in an opcode, in which 6 stands for memory.
    Byte& single(int number, Pair& hl) const
    {
        switch (number) {
        case 0: return cpu.bc.high;
        case 1: return cpu.bc.low;
        case 2: return cpu.de.high;
        case 3: return cpu.de.low;
        case 4: return hl.high;
        case 5: return hl.low;
        default: return a();
        }
    }

    /// BC, DE, HL or SP likewise.
    Pair& pair(int number, Pair& hl) const
    {
        switch (number) {
        case 0: return cpu.bc;
        case 1: return cpu.de;
        case 2: return hl;
        default: return cpu.sp;
        }
    }

private:
    Ports& ports_;
};

/// The fields of an opcode, whose bits are xxyyyzzz, with yyy also read as ppq.
struct Opcode {
    int x, y, z, p, q;

    constexpr explicit Opcode(int byte)
        : x(byte >> 6), y(byte >> 3 & 7), z(byte & 7), p(y / 2), q(y % 2)
    {}
};

/// The number of the register that is the byte at HL.
inline constexpr int inMemory = 6;

/// Runs the instruction that follows the prefix ED.
void runExtended(Bus bus);

} // namespace meikyu::z80
