#pragma once

#include "core/model/Dungeon.h"

// The image is the dungeon as a game sees it in memory: floor after floor, row after row, with no
// header.

namespace meikyu {

/// What must be known to read an image; the number of floors follows from its length.
struct ImageShape {
    QSize size;
    Layout layout = Layout::standard();
};

/// The image in the dungeon's own export layout.
QByteArray imageOf(const Dungeon& dungeon);
int imageSize(const Dungeon& dungeon);
/// Up to `length` bytes of the image from `offset`, made without making the rest.
QByteArray imagePart(const Dungeon& dungeon, int offset, int length);

/// Throws an Error if the length does not fit the shape or the layout lacks a code.
Dungeon dungeonFromImage(const QByteArray& image, const ImageShape& shape);

/// What the export layout would lose, a line for each change with its count.
QStringList foldedByLayout(const Dungeon& dungeon);

/// The part of the dungeon that its export settings ask for: one floor, or all of it.
Dungeon exportedPart(const Dungeon& dungeon);

} // namespace meikyu
