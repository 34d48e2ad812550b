#pragma once

#include "core/game/Session.h"

#include <z80ex/z80ex.h>

namespace meikyu {

using OtherZ80 = std::shared_ptr<Z80EX_CONTEXT>;

/// A libz80ex processor on this memory and these ports.
inline OtherZ80 libz80exOn(z80::Byte* memory, z80::Ports& ports)
{
    return {z80ex_create([](Z80EX_CONTEXT*, Z80EX_WORD at, int,
                            void* bytes) { return static_cast<z80::Byte*>(bytes)[at]; },
                         memory,
                         [](Z80EX_CONTEXT*, Z80EX_WORD at, Z80EX_BYTE value, void* bytes) {
                             static_cast<z80::Byte*>(bytes)[at] = value;
                         },
                         memory,
                         [](Z80EX_CONTEXT*, Z80EX_WORD port, void* all) {
                             return static_cast<z80::Ports*>(all)->in(port);
                         },
                         &ports,
                         [](Z80EX_CONTEXT*, Z80EX_WORD port, Z80EX_BYTE value, void* all) {
                             static_cast<z80::Ports*>(all)->out(port, value);
                         },
                         &ports, nullptr, nullptr),
            z80ex_destroy};
}

/// Runs a session's machine with libz80ex in place of its own processor.
inline Session::Runner libz80exRunner()
{
    return [cpu = OtherZ80()](pc8001::Machine& machine, std::int64_t duration) mutable {
        if (!cpu) {
            cpu = libz80exOn(machine.cpu.memory.data(), machine);
            z80ex_set_reg(cpu.get(), regPC, machine.cpu.pc);
        }
        for (const std::int64_t end = machine.cpu.tStates + duration; machine.cpu.tStates < end;)
            machine.cpu.tStates += z80ex_step(cpu.get());
    };
}

} // namespace meikyu
