#pragma once

#include <QByteArray>
#include <QSize>

#include <array>
#include <functional>

// A floor is packed cell by cell, as two or four nibbles called fields. Each field is guessed from
// clues: what the unpacker knows at that moment. resources/z80/unpack.asm keeps the same clues in
// the same order, and explains them.

namespace meikyu::z80::pack {

/// In the order in which a cell's fields are packed. The edges are left out without thin walls.
enum Field { NorthEdge, WestEdge, CellKind, CellColour, FieldCount };
inline constexpr std::array allFields{NorthEdge, WestEdge, CellKind, CellColour};

/// The index of a clue. Clues 0-15 are those numbers themselves.
namespace clue {

inline constexpr int numberCount = 16;

/// The parts of the record that is kept of a cell.
inline constexpr int north = 0;
inline constexpr int west = 1;
inline constexpr int zone = 2;
inline constexpr int pair = 3;
inline constexpr int kind = 4;
inline constexpr int recordSize = 5;

/// The records of a cell and its neighbours.
inline constexpr int left = numberCount;
inline constexpr int here = left + recordSize;
inline constexpr int upLeft = here + recordSize;
inline constexpr int up = upLeft + recordSize;
inline constexpr int upRight = up + recordSize;

enum : int {
    Parity = upRight + recordSize,
    Column,
    ColumnsLeft,
    Row,
    RowsLeft,
    LikelyZone,
    OtherZone,
    LikelyPair,
    OtherPair,
    FormerPair,
    LikelyColour,
    OtherColour,
    FormerColour,
    Count
};

} // namespace clue

using Clues = std::array<quint8, clue::Count>;

/// A field's value, and the clues to it.
struct Sample {
    Clues clues;
    quint8 value;
};

/// How many records the unpacker keeps between a cell and the one above and to its right.
int trailLength(QSize size);

/// Calls `visit` for each field of each cell, in the unpacker's order.
void forEachSample(const QByteArray& floor, QSize size,
                   const std::function<void(Field, const Sample&)>& visit);

} // namespace meikyu::z80::pack
