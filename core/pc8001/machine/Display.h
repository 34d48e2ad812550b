#pragma once

#include <array>
#include <cstdint>
#include <span>

namespace meikyu::pc8001 {

// The screen is 25 rows of 120 bytes: 80 characters, then 20 pairs of a column and the attribute
// that starts there. A character can show 2x4 dots, so the screen is 160x100 dots, with one colour
// on black for each character. Dots are 5 wide to 6 tall.

inline constexpr int screenAddress = 0xF300;
inline constexpr int screenColumns = 80;
inline constexpr int screenRows = 25;
inline constexpr int bytesPerScreenRow = 120;
inline constexpr int runsPerRow = 20;
inline constexpr int dotsAcross = 2;
inline constexpr int dotsDown = 4;

/// Of a character, each way.
inline constexpr int glyphPixels = 8;
inline constexpr int displayWidth = screenColumns * glyphPixels;
inline constexpr int displayHeight = screenRows * glyphPixels;

/// For each character its rows from the top, with the left pixel in the high bit.
using Font = std::array<std::uint8_t, 256 * glyphPixels>;

/// Shows whole rows of screen memory, as a colour from 0 to 7 for each pixel. `pixels` has
/// displayWidth for each line.
void display(std::span<const std::uint8_t> screen, const Font& font, std::uint8_t* pixels);

} // namespace meikyu::pc8001
