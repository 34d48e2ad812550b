#pragma once

#include <QString>

#include <optional>

// The memory map of a 32K PC-8001:
//
//   0000-7FFF  ROM, and the socket for more
//   8021-E9FF  BASIC's text, variables, stack and strings, up to the address given to CLEAR
//   EA00-F2FF  BASIC's work area
//   F300-FEB7  the screen

namespace meikyu::pc8001 {

inline constexpr int ramStart = 0x8000;
inline constexpr int basicTextStart = 0x8021;
inline constexpr int lastFreeAddress = 0xE9FF;
/// In its own N80 mode, the mkII's work area begins lower.
inline constexpr int lastFreeAddressOfMk2 = 0xE5FF;
/// Where in BASIC's work area a tape loads the keystrokes that start its game.
inline constexpr int startUpStubAddress = 0xEA68;
inline constexpr int defaultAddress = 0xE000;
/// The string space that every CLEAR written by Meikyu asks for.
inline constexpr int stringSpace = 300;

/// A block of memory to load, and what must fit beneath it.
struct Load {
    int address;               ///< Of the map.
    int size;                  ///< Bytes from `address` up.
    int below = 0;             ///< Bytes of the same block beneath `address`.
    int program = 0;           ///< Bytes of tokenised BASIC.
    int strings = stringSpace; ///< What that program's CLEAR asks for.

    int first() const { return address - below; }
    int last() const { return address + size - 1; }
};

/// The highest address at which the load fits: if possible one that suits the mkII too, and a round
/// one.
std::optional<int> addressThatFits(const Load& load);

/// Why the load does not fit the machine, and what to do about it. Empty if it fits.
QString misfitOf(const Load& load);
/// Throws an Error with a remedy unless the load fits the machine.
void checkFits(const Load& load);

/// What the owner of a later model must know to load it, if anything.
QStringList notesOnModels(const Load& load);

/// Reads an address as people write it: E000, &HE000, 0xE000, $E000 or E000h. Throws an Error.
int parseAddress(const QString& text);
/// "&HE000".
QString basicHex(int address);
/// The statement that keeps BASIC below `firstAddress`: "CLEAR 300,&HDFFF".
QString clearStatement(int firstAddress);

} // namespace meikyu::pc8001
