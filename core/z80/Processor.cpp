#include "core/z80/Processor.h"

#include "core/z80/Bus.h"

#include <utility>

namespace meikyu::z80 {
namespace {

/// HL, or the IX or IY that a prefix puts in its place.
using Index = Pair Registers::*;

template <Index Hl>
void runNext(Bus bus);

/// One instruction. The opcode is known when it is compiled, so all the decoding folds away.
template <int Code, Index Hl>
class Instruction : Bus {
public:
    static void run(Bus bus)
    {
        const Instruction self(bus);
        if constexpr (op.x == 0)
            self.runFirstQuarter();
        else if constexpr (op.x == 1)
            self.load();
        else if constexpr (op.x == 2)
            self.combine(self.operand());
        else
            self.runLastQuarter();
    }

private:
    static constexpr Opcode op{Code};
    static constexpr bool isIndexed = Hl != &Registers::hl;

    explicit Instruction(const Bus& bus) : Bus(bus) {}

    Pair& hl() const { return cpu.*Hl; }

    /// HL, or an index register and the offset that follows the opcode.
    Word address(int timeToAdd = 5) const
    {
        if constexpr (isIndexed) {
            idle(timeToAdd);
            return cpu.memptr = Word(hl().word() + std::int8_t(fetch()));
        }
        return hl().word();
    }

    Byte operand() const { return op.z == inMemory ? read(address()) : single(op.z, hl()); }
    void combine(Byte value) const { a() = alu().template combine<op.y>(a(), value); }

    /// NZ, Z, NC, C, PO, PE, P and M.
    bool holds(int condition) const
    {
        constexpr std::array flags{flag::zero, flag::carry, flag::parity, flag::sign};
        return ((f() & flags[condition / 2]) != 0) == (condition % 2 == 1);
    }

    void load() const
    {
        if constexpr (op.y == inMemory && op.z == inMemory)
            --cpu.pc; // HALT
        else if constexpr (op.y == inMemory)
            write(address(), single(op.z, cpu.hl));
        else
            single(op.y, op.z == inMemory ? cpu.hl : hl()) = operand();
    }

    void runFirstQuarter() const
    {
        if constexpr (op.z == 0) {
            jumpRelative();
        } else if constexpr (op.z == 1 && op.q == 0) { // LD rr,nn
            pair(op.p, hl()).set(fetchWord());
        } else if constexpr (op.z == 1) { // ADD HL,rr
            idle(7);
            cpu.memptr = Word(hl().word() + 1);
            hl().set(alu().add(hl().word(), pair(op.p, hl()).word()));
        } else if constexpr (op.z == 2) {
            loadIndirect();
        } else if constexpr (op.z == 3) { // INC and DEC rr
            idle(2);
            pair(op.p, hl()).set(pair(op.p, hl()).word() + (op.q == 0 ? 1 : -1));
        } else if constexpr (op.z == 7) {
            a() = alu().template adjust<op.y>(a());
        } else if constexpr (op.y != inMemory) { // INC r, DEC r and LD r,n
            Byte& value = single(op.y, hl());
            value = op.z == 6 ? fetch() : alu().count(value, op.z == 4);
        } else if constexpr (op.z == 6) { // LD (HL),n
            const Word at = address(2);
            write(at, fetch());
        } else { // INC and DEC (HL)
            const Word at = address();
            idle(1);
            write(at, alu().count(read(at), op.z == 4));
        }
    }

    /// NOP, EX AF,AF', DJNZ and JR.
    void jumpRelative() const
    {
        if constexpr (op.y == 1) {
            std::swap(cpu.af, cpu.otherAf);
        } else if constexpr (op.y > 1) {
            const auto offset = std::int8_t(fetch());
            idle(int(op.y == 2));
            if (op.y == 2 ? --cpu.bc.high != 0 : op.y == 3 || holds(op.y % 4)) {
                idle(5);
                jump(cpu.pc + offset);
            }
        }
    }

    void loadIndirect() const
    {
        if constexpr (op.p == 2) {
            transfer(hl(), op.q == 1);
        } else {
            const Word at = op.p == 3 ? fetchWord() : pair(op.p, hl()).word();
            cpu.memptr = op.q == 1 ? Word(at + 1) : Pair{Byte(at + 1), a()}.word();
            if constexpr (op.q == 1)
                a() = read(at);
            else
                write(at, a());
        }
    }

    void runLastQuarter() const
    {
        Pair& stacked = op.p == 3 ? cpu.af : pair(op.p, hl());
        if constexpr (op.z == 0) { // RET cc
            idle(1);
            if (holds(op.y))
                jump(pop());
        } else if constexpr (Code == 0xC3 || op.z == 2) { // JP
            cpu.memptr = fetchWord();
            if (Code == 0xC3 || holds(op.y))
                cpu.pc = cpu.memptr;
        } else if constexpr (Code == 0xCD || op.z == 4) { // CALL
            cpu.memptr = fetchWord();
            if (Code == 0xCD || holds(op.y))
                push(std::exchange(cpu.pc, cpu.memptr));
        } else if constexpr (op.z == 1 && op.q == 0) {
            stacked.set(pop());
        } else if constexpr (op.z == 5 && op.q == 0) {
            push(stacked.word());
        } else if constexpr (op.z == 6) {
            combine(fetch());
        } else if constexpr (op.z == 7) { // RST
            push(cpu.pc);
            jump(8 * op.y);
        } else {
            runOneOfAKind();
        }
    }

    void runOneOfAKind() const
    {
        switch (Code) {
        case 0xC9: jump(pop()); break;
        case 0xCB: runBitwise(); break;
        case 0xD3: { // OUT (n),A
            const Byte port = fetch();
            out(Pair{port, a()}.word(), a());
            cpu.memptr = Pair{Byte(port + 1), a()}.word();
            break;
        }
        case 0xD9: // EXX
            std::swap(cpu.bc, cpu.otherBc);
            std::swap(cpu.de, cpu.otherDe);
            std::swap(cpu.hl, cpu.otherHl);
            break;
        case 0xDB: // IN A,(n)
            cpu.memptr = Pair{fetch(), a()}.word();
            a() = in(cpu.memptr++);
            break;
        case 0xE3: // EX (SP),HL
            cpu.memptr = pop();
            idle(2);
            push(hl().word());
            hl().set(cpu.memptr);
            break;
        case 0xE9: cpu.pc = hl().word(); break;
        case 0xEB: std::swap(cpu.de, cpu.hl); break;
        case 0xF3:
        case 0xFB: cpu.iff1 = cpu.iff2 = Code == 0xFB; break;
        case 0xF9:
            idle(2);
            cpu.sp = hl();
            break;
        case 0xED: runExtended(*this); break;
        default: runPrefixed<Code == 0xDD ? &Registers::ix : &Registers::iy>();
        }
    }

    /// Of several prefixes only the last counts, and the others do nothing.
    template <Index Other>
    void runPrefixed() const
    {
        if (const Byte next = cpu.memory[cpu.pc]; next != 0xDD && next != 0xFD)
            runNext<Other>(*this);
    }

    /// The shifts, BIT, RES and SET. An indexed one also leaves its result in the register named.
    void runBitwise() const
    {
        const Word at = address(2);
        const Opcode bitwise(isIndexed ? fetch() : fetchOpcode());
        const bool isInMemory = isIndexed || bitwise.z == inMemory;
        Byte value = isInMemory ? read(at) : single(bitwise.z, cpu.hl);
        idle(int(isInMemory));
        const int bit = 1 << bitwise.y;
        switch (bitwise.x) {
        case 0: value = alu().shift(bitwise.y, value); break;
        case 1: alu().testBit(bitwise.y, value, isInMemory ? Byte(cpu.memptr >> 8) : value); return;
        case 2: value = Byte(value & ~bit); break;
        default: value = Byte(value | bit);
        }
        if (isInMemory)
            write(at, value);
        if (bitwise.z != inMemory)
            single(bitwise.z, cpu.hl) = value;
    }
};

template <Index Hl, int... Codes>
constexpr auto tableOf(std::integer_sequence<int, Codes...> /*codes*/)
{
    return std::array{&Instruction<Codes, Hl>::run...};
}

template <Index Hl>
void runNext(Bus bus)
{
    static constexpr auto instructions = tableOf<Hl>(std::make_integer_sequence<int, 256>());
    instructions[bus.fetchOpcode()](bus);
}

} // namespace

void Processor::run(Ports& ports, std::int64_t duration)
{
    const Bus bus(*this, ports);
    for (const std::int64_t end = tStates + duration; tStates < end;)
        runNext<&Registers::hl>(bus);
}

} // namespace meikyu::z80
