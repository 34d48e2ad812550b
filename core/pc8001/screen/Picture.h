#pragma once

#include "core/pc8001/screen/Screen.h"
#include "core/view/Field.h"

#include <QRect>

namespace meikyu::pc8001 {

// The shape of the first-person picture.
//
// Inside its frame it is made of blocks: upright strips two characters wide. Every corner of a wall
// falls between two blocks, so a block shows one wall, the nearest, and beneath that the floor. The
// left half is drawn as the mirror image of a right half, so only a right half is described. Its
// dots count from the middle of the picture, and from the top inside the frame.

/// The characters that it covers, with its frame. The rest are the game's, for text.
inline constexpr QRect pictureCharacters(8, 0, 64, 16);
inline constexpr int pictureBytes = pictureCharacters.height() * bytesPerScreenRow;

inline constexpr int charactersPerBlock = 2;
inline constexpr int dotsPerBlock = charactersPerBlock * dotsAcross;
inline constexpr int blocksPerHalf = pictureCharacters.width() / charactersPerBlock / 2 - 1;
inline constexpr int insideRows = pictureCharacters.height() - 2;
/// The top rows are all wall, and share their colours. Each row beneath has its own.
inline constexpr int upperRows = 7;
inline constexpr int floorRows = insideRows - upperRows;
inline constexpr QSize halfDots(blocksPerHalf* dotsPerBlock, insideRows* dotsDown);
inline constexpr int horizon = 20;

inline constexpr Colour frameColour = Colour::Cyan;

/// The far cells are drawn a little farther off than they are, so that the floor of each has a row
/// of characters, and so a colour, to itself. The far walls come out 40, 24, 16, 12 and 8 dots from
/// the middle.
inline constexpr std::array rowDistances{0.5, 1.5, 2.5, 3.75, 5.0, 7.5};
/// Five cells deep and five wide. The eye is high, to give the floor more rows than the ceiling.
inline constexpr Field screenField{.depth = 5,
                                   .reach = 2,
                                   .focalLength = 2,
                                   .halfHeight = 0.92,
                                   .eyeRise = 0.115,
                                   .distances = rowDistances};
/// The dots in one unit of that field.
inline constexpr QSize dotsPerUnit(halfDots.width(), 39);

} // namespace meikyu::pc8001
