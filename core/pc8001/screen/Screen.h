#pragma once

#include "core/model/Cell.h"

#include <QByteArray>

// The screen is 25 rows of 120 bytes: 80 characters, then 20 pairs of a column and the attribute
// that starts there. A character can show 2x4 dots, so the screen is 160x100 dots, with one colour
// on black for each character. Dots are 5 wide to 6 tall.

namespace meikyu::pc8001 {

inline constexpr int screenAddress = 0xF300;
inline constexpr int screenColumns = 80;
inline constexpr int screenRows = 25;
inline constexpr int bytesPerScreenRow = 120;
inline constexpr int runsPerRow = 20;
inline constexpr int dotsAcross = 2;
inline constexpr int dotsDown = 4;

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

/// The colour that a dot has, given some rows of screen memory; black beyond those rows.
inline Colour colourOfDot(const QByteArray& screen, QPoint dot)
{
    const int offset = characterOffset(dot);
    if (offset >= screen.size() || (screen[offset] & dotBit(dot)) == 0)
        return Colour::Black;
    const char* pair = screen.constData() + offset - offset % bytesPerScreenRow + screenColumns;
    for (int run = 1; run < runsPerRow && pair[2] <= dot.x() / dotsAcross; ++run)
        pair += 2;
    return Colour(std::uint8_t(pair[1]) / 32);
}

} // namespace meikyu::pc8001
