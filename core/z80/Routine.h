#pragma once

#include <QByteArray>
#include <QMap>

#include <optional>
#include <span>

// Meikyu's Z80 routines are kept as source in resources/z80, each beside the .inc file that
// tools/assemble makes of it. A source names the values that it needs on a line such as
//
//   ; IMPORTS ORIGIN MAP WIDTH
//
// and uses them only as 16-bit operands, alone or plus a constant. ORIGIN is its own address.

namespace meikyu::z80 {

/// A word of the code to which an import's value must be added.
struct Fixup {
    const char* import;
    int offset;
};

/// Machine code assembled with every import set to 0.
struct Routine {
    std::span<const std::uint8_t> code;
    std::span<const Fixup> fixups;

    int size() const { return int(code.size()); }
};

/// The engine's copies of the routines call LISTEN as they go, so that no key is missed. This is
/// its address, or nothing for the plain copy.
using Listener = std::optional<int>;

using Imports = QMap<QByteArray, int>;

/// The code as an assembler would make it with these values.
QByteArray linked(const Routine& routine, const Imports& imports);

} // namespace meikyu::z80
