#pragma once

#include "core/model/Cell.h"
#include "core/pc8001/machine/Display.h"

#include <QByteArray>

namespace meikyu::pc8001 {

/// The attribute that shows characters as dots of a colour.
constexpr char dotAttribute(Colour colour)
{
    return char(int(colour) * 32 + 0x18);
}

inline constexpr char whiteTextAttribute = char(int(Colour::White) * 32 + 0x08);

/// Rows of screen memory with nothing on them, ready for white text.
inline QByteArray emptyRows(int count)
{
    const QByteArray spare = QByteArray(1, screenColumns) + whiteTextAttribute;
    return (QByteArray(screenColumns + 1, 0) + whiteTextAttribute + spare.repeated(runsPerRow - 1))
        .repeated(count);
}

/// The offset in screen memory of the character that holds a dot.
constexpr int characterOffset(QPoint dot)
{
    return dot.y() / dotsDown * bytesPerScreenRow + dot.x() / dotsAcross;
}

constexpr int dotBit(QPoint dot)
{
    return 1 << (dot.y() % dotsDown + dotsDown * (dot.x() % dotsAcross));
}

} // namespace meikyu::pc8001
