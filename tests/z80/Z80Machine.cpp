#include "tests/z80/Z80Machine.h"

#include "core/base/Bytes.h"
#include "core/base/Entries.h"
#include "core/formats/Files.h"
#include "tests/support/Scratch.h"

#include <QRandomGenerator>

#include <z80ex/z80ex.h>

#include <memory>

namespace meikyu {
namespace {

// In ROM's range, where no block under test lies.
constexpr int stackTop = 0x4000;
constexpr int stackRoom = 0x100;
constexpr int returnAddress = 0x1234;
constexpr qint64 mostTStates = 500'000'000;

struct Bus {
    QByteArray& memory;
    Z80Machine::Call& call;
};

Z80EX_BYTE readMemory(Z80EX_CONTEXT* /*cpu*/, Z80EX_WORD address, int /*m1*/, void* bus)
{
    return static_cast<Bus*>(bus)->memory.at(address);
}

void writeMemory(Z80EX_CONTEXT* /*cpu*/, Z80EX_WORD address, Z80EX_BYTE value, void* data)
{
    const Bus& bus = *static_cast<Bus*>(data);
    bus.memory[address] = char(value);
    if (address < stackTop && address >= stackTop - stackRoom)
        bus.call.stackBytes = std::max(bus.call.stackBytes, stackTop - address);
    else
        bus.call.written << address;
}

} // namespace

Z80Machine::Z80Machine() : memory_(0x10000, 0)
{
    QRandomGenerator random(80);
    for (char& byte : memory_)
        byte = char(random.bounded(256));
}

Z80Machine::Call Z80Machine::call(int address)
{
    Call call;
    Bus bus{memory_, call};
    const std::unique_ptr<Z80EX_CONTEXT, decltype(&z80ex_destroy)> cpu(
        z80ex_create(readMemory, &bus, writeMemory, &bus, nullptr, nullptr, nullptr, nullptr,
                     nullptr, nullptr),
        z80ex_destroy);
    for (const Z80_REG_T pair :
         {regAF, regBC, regDE, regHL, regAF_, regBC_, regDE_, regHL_, regIX, regIY})
        z80ex_set_reg(cpu.get(), pair, Z80EX_WORD(0xA5C3 + 0x1111 * pair));
    load(stackTop, littleEndian(returnAddress));
    z80ex_set_reg(cpu.get(), regSP, stackTop);
    z80ex_set_reg(cpu.get(), regPC, Z80EX_WORD(address));

    while (!call.returned && call.tStates < mostTStates) {
        call.lowestCodeAddress =
            std::min<int>(call.lowestCodeAddress, z80ex_get_reg(cpu.get(), regPC));
        call.tStates += z80ex_step(cpu.get());
        call.returned = z80ex_get_reg(cpu.get(), regPC) == returnAddress
                     && z80ex_get_reg(cpu.get(), regSP) == stackTop + 2;
    }
    return call;
}

testing::AssertionResult isWhatPasmoMakes(const z80::Routine& routine, const QString& name)
{
    const Scratch scratch;
    const QString stem = MEIKYU_SOURCE_DIR "/resources/z80/" + name;
    if (scratch.run(MEIKYU_SOURCE_DIR "/tools/assemble", {stem + ".asm"}).out
        != readFile(stem + ".inc"))
        return testing::AssertionFailure() << "The .inc file is out of date: run tools/assemble";

    z80::Imports imports;
    for (const z80::Fixup& fixup : routine.fixups)
        imports[fixup.import] = 0x81F7 + 13 * fixup.offset;
    QStringList arguments;
    for (const auto [import, value] : entriesOf(imports))
        arguments << "--equ" << import + '=' + QString::number(value);
    scratch.run("pasmo", arguments << stem + ".asm" << "out.bin");
    if (scratch.read("out.bin") != z80::linked(routine, imports))
        return testing::AssertionFailure()
            << "Linking differs from pasmo: is an import used as a byte?";
    return testing::AssertionSuccess();
}

} // namespace meikyu
