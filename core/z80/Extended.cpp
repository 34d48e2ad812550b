#include "core/z80/Bus.h"

namespace meikyu::z80 {
namespace {

// The instructions with the prefix ED.

/// Bits 3 and 5 of the flags after LDI and CPI come from bits 3 and 1 of an inner sum.
int copiedAfterBlock(int sum)
{
    return (sum & 0x08) | (sum & 0x02) << 4;
}

/// Counts BC down, and gives the flag that says whether any is left.
int countDown(Pair& bc)
{
    bc.set(bc.word() - 1);
    return bc.word() != 0 ? flag::parity : 0;
}

void setFlagsOfPortBlock(const Bus& bus, Byte value, int addend)
{
    const int sum = value + Byte(addend);
    const Byte b = bus.cpu.bc.high;
    bus.f() = Byte(flagsOf(b) | parityOf(Byte((sum & 7) ^ b)) | (value >> 7) * flag::subtracted
                   | (sum >> 8) * (flag::half | flag::carry));
}

/// LDI, CPI, INI and OUTI, with those that go down and those that repeat.
void runBlock(const Bus& bus, Opcode op)
{
    Processor& cpu = bus.cpu;
    const int step = op.q == 0 ? 1 : -1;
    const Word address = cpu.hl.word();
    cpu.hl.set(address + step);
    bool goesOn = false;
    if (op.z == 0) {
        const Byte value = bus.read(address);
        bus.write(cpu.de.word(), value);
        bus.idle(2);
        cpu.de.set(cpu.de.word() + step);
        bus.f() = Byte((bus.f() & (flag::sign | flag::zero | flag::carry)) | countDown(cpu.bc)
                       | copiedAfterBlock(bus.a() + value));
        goesOn = cpu.bc.word() != 0;
    } else if (op.z == 1) {
        const int carry = bus.alu().carry();
        const Byte difference = bus.alu().subtract(bus.a(), bus.read(address), 0);
        bus.idle(5);
        const int borrow = int((bus.f() & flag::half) != 0);
        bus.f() = Byte((bus.f() & ~(flag::copied | flag::parity | flag::carry)) | carry
                       | countDown(cpu.bc) | copiedAfterBlock(difference - borrow));
        cpu.memptr = Word(cpu.memptr + step);
        goesOn = cpu.bc.word() != 0 && difference != 0;
    } else if (op.z == 2) {
        bus.idle(1);
        const Byte value = bus.in(cpu.bc.word());
        bus.write(address, value);
        cpu.memptr = Word(cpu.bc.word() + step);
        goesOn = --cpu.bc.high != 0;
        setFlagsOfPortBlock(bus, value, cpu.bc.low + step);
    } else {
        bus.idle(1);
        const Byte value = bus.read(address);
        goesOn = --cpu.bc.high != 0;
        bus.out(cpu.bc.word(), value);
        cpu.memptr = Word(cpu.bc.word() + step);
        setFlagsOfPortBlock(bus, value, cpu.hl.low);
    }
    if (goesOn && op.p == 3) {
        bus.idle(5);
        cpu.pc -= 2;
        if (op.z < 2)
            cpu.memptr = Word(cpu.pc + 1);
    }
}

/// RRD and RLD.
void rotateDigits(const Bus& bus, bool isRight)
{
    const Word address = bus.cpu.hl.word();
    const Byte value = bus.read(address);
    const int digit = bus.a() & 15;
    bus.idle(4);
    bus.write(address, Byte(isRight ? digit << 4 | value >> 4 : value << 4 | digit));
    bus.a() =
        bus.alu().logic((bus.a() & 0xF0) | (isRight ? value & 15 : value >> 4), bus.alu().carry());
    bus.cpu.memptr = Word(address + 1);
}

/// The loads of I and R, and the rotations of digits.
void runSpecial(const Bus& bus, Opcode op)
{
    Processor& cpu = bus.cpu;
    if (op.p == 2)
        rotateDigits(bus, op.q == 0);
    if (op.p >= 2)
        return;
    bus.idle(1);
    if (op.y == 0) {
        cpu.i = bus.a();
    } else if (op.y == 1) {
        cpu.refreshCount = cpu.refreshTop = bus.a();
    } else {
        bus.a() = op.q == 0 ? cpu.i : cpu.r();
        bus.f() = Byte(flagsOf(bus.a()) | bus.alu().carry() | (cpu.iff2 ? flag::parity : 0));
    }
}

} // namespace

void runExtended(Bus bus)
{
    Processor& cpu = bus.cpu;
    const Opcode op(bus.fetchOpcode());
    if (op.x == 2 && op.y >= 4 && op.z < 4)
        runBlock(bus, op);
    if (op.x != 1)
        return;
    switch (op.z) {
    case 0: { // IN r,(C)
        const Byte value = bus.alu().logic(bus.in(cpu.bc.word()), bus.alu().carry());
        if (op.y != inMemory)
            bus.single(op.y, cpu.hl) = value;
        cpu.memptr = Word(cpu.bc.word() + 1);
        break;
    }
    case 1: // OUT (C),r
        cpu.memptr = Word(cpu.bc.word() + 1);
        bus.out(cpu.bc.word(), op.y == inMemory ? 0 : bus.single(op.y, cpu.hl));
        break;
    case 2: // SBC and ADC HL,rr
        bus.idle(7);
        cpu.memptr = Word(cpu.hl.word() + 1);
        cpu.hl.set(bus.alu().combineWithCarry(cpu.hl, bus.pair(op.p, cpu.hl), op.q == 1));
        break;
    case 3: bus.transfer(bus.pair(op.p, cpu.hl), op.q == 1); break;
    case 4: // NEG
        bus.a() = bus.alu().subtract(0, bus.a(), 0);
        break;
    case 5: // RETN and RETI
        cpu.iff1 = cpu.iff2;
        bus.jump(bus.pop());
        break;
    case 6: // IM
        cpu.interruptMode = Byte(op.y % 4 == 0 ? 0 : op.y % 4 - 1);
        break;
    default: runSpecial(bus, op);
    }
}

} // namespace meikyu::z80
