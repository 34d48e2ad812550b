#pragma once

#include "core/model/Kind.h"

namespace meikyu {

/// The PC-8001's colours, in its own order.
enum class Colour : std::uint8_t { Black, Blue, Red, Magenta, Green, Cyan, Yellow, White };
inline constexpr int colourCount = 8;
/// Each colour, without the mark and with it.
inline constexpr int shadeCount = 2 * colourCount;

struct ColourInfo {
    const char* name; ///< Untranslated.
    char16_t japaneseSymbol;
    std::uint32_t rgb; ///< As Meikyu shows it: the machine's colour, eased for a modern screen.
};

inline constexpr std::array<ColourInfo, colourCount> colourTable{{
    {QT_TRANSLATE_NOOP("Tr", "Black"), u'黒', 0x000000},
    {QT_TRANSLATE_NOOP("Tr", "Blue"), u'青', 0x3d5afe},
    {QT_TRANSLATE_NOOP("Tr", "Red"), u'赤', 0xf0403c},
    {QT_TRANSLATE_NOOP("Tr", "Magenta"), u'紫', 0xe04ce0},
    {QT_TRANSLATE_NOOP("Tr", "Green"), u'緑', 0x3cd05a},
    {QT_TRANSLATE_NOOP("Tr", "Cyan"), u'水', 0x48dce8},
    {QT_TRANSLATE_NOOP("Tr", "Yellow"), u'黄', 0xf4dc48},
    {QT_TRANSLATE_NOOP("Tr", "White"), u'白', 0xececec},
}};

inline QString colourName(Colour colour)
{
    return Tr::tr(colourTable[int(colour)].name);
}

/// One byte of the map: `kind * 16 + mark * 8 + colour`. All 256 values are valid.
class Cell {
public:
    constexpr Cell() = default;
    constexpr explicit Cell(std::uint8_t byte) : byte_(byte) {}
    constexpr Cell(Kind kind, Colour colour, bool marked = false)
        : byte_(std::uint8_t(int(kind) * 16 + int(marked) * 8 + int(colour)))
    {}

    /// `kind` in its usual colour: black for floors, white for walls.
    static constexpr Cell plain(Kind kind)
    {
        return {kind, isOpen(kind) ? Colour::Black : Colour::White};
    }

    constexpr std::uint8_t byte() const { return byte_; }
    constexpr Kind kind() const { return Kind(byte_ / 16); }
    constexpr Colour colour() const { return Colour(byte_ % 8); }
    constexpr bool marked() const { return (byte_ & 8) != 0; }
    /// The colour and the mark together, 0-15, as colour rows hold them.
    constexpr int shade() const { return byte_ % 16; }

    constexpr Cell with(Kind other) const { return {other, colour(), marked()}; }
    constexpr Cell with(Colour other) const { return {kind(), other, marked()}; }

    /// The same, but a wall that opens or ground that is walled takes the usual colour of its new
    /// kind.
    constexpr Cell becoming(Kind other) const
    {
        return isOpen(other) == isOpen(kind()) ? with(other)
                                               : with(other).with(plain(other).colour());
    }

    bool operator==(const Cell&) const = default;

private:
    std::uint8_t byte_ = 0;
};

} // namespace meikyu
