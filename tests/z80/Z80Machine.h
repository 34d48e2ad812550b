#pragma once

#include "core/z80/Routine.h"

#include <QList>

#include <gtest/gtest.h>

namespace meikyu {

/// 64K of memory and a Z80 (libz80ex) to run routines in it.
class Z80Machine {
public:
    struct Call {
        bool returned = false;
        qint64 tStates = 0;
        int stackBytes = 0; ///< The deepest use, beyond the return address.
        QList<int> written; ///< Every address written, the stack aside.
        int lowestCodeAddress = 0xFFFF;
    };

    /// Memory starts full of junk.
    Z80Machine();

    void load(int address, const QByteArray& bytes)
    {
        memory_.replace(address, bytes.size(), bytes);
    }
    QByteArray read(int address, qsizetype length) const { return memory_.mid(address, length); }

    /// Calls a routine with junk in the registers, and runs it until it returns.
    Call call(int address);

private:
    QByteArray memory_;
};

/// Succeeds if resources/z80/NAME.inc is what tools/assemble makes of NAME.asm, and `routine`,
/// linked with arbitrary values, is what pasmo makes of the source with those values.
testing::AssertionResult isWhatPasmoMakes(const z80::Routine& routine, const QString& name);

} // namespace meikyu
