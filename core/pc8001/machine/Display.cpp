#include "core/pc8001/machine/Display.h"

namespace meikyu::pc8001 {
namespace {

/// The bit of an attribute that shows characters as dots.
constexpr int showsDots = 0x10;

/// One line of a character, with its left pixel in the high bit.
int lineOf(int character, int attribute, int line, const Font& font)
{
    if ((attribute & showsDots) == 0)
        return font[character * glyphPixels + line];
    const int dots = character >> (line * dotsDown / glyphPixels);
    return ((dots & 1) != 0 ? 0xF0 : 0) | ((dots >> dotsDown & 1) != 0 ? 0x0F : 0);
}

} // namespace

void display(std::span<const std::uint8_t> screen, const Font& font, std::uint8_t* pixels)
{
    for (int y = 0; y < int(screen.size()) / bytesPerScreenRow * glyphPixels; ++y) {
        const std::uint8_t* const row = &screen[y / glyphPixels * bytesPerScreenRow];
        const std::uint8_t* const runs = row + screenColumns;
        int run = 0;
        for (int column = 0; column < screenColumns; ++column) {
            while (run + 1 < runsPerRow && runs[2 * (run + 1)] <= column)
                ++run;
            const int attribute = runs[2 * run + 1];
            const int line = lineOf(row[column], attribute, y % glyphPixels, font);
            for (int bit = glyphPixels - 1; bit >= 0; --bit)
                *pixels++ = std::uint8_t((line >> bit & 1) * (attribute / 32));
        }
    }
}

} // namespace meikyu::pc8001
