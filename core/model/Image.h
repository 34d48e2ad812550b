#pragma once

#include "core/model/Dungeon.h"

// The image is the dungeon as a game sees it in memory: the cells, floor after floor and row after
// row, with no header. Any edges follow in the same order, and then any table of events.

namespace meikyu {

/// What must be known to read an image; the number of floors follows from its length.
struct ImageShape {
    QSize size;
    Layout layout = Layout::standard();
    DungeonOptions options;
};

/// The image in the dungeon's own export layout.
QByteArray imageOf(const Dungeon& dungeon);
int imageSize(const Dungeon& dungeon);
/// Up to `length` bytes of the image from `offset`, made without making the rest.
QByteArray imagePart(const Dungeon& dungeon, int offset, int length);
/// The part of the image that holds one floor's cells.
QByteArray floorImage(const Dungeon& dungeon, int floor);
/// Where the table of events begins, or would.
int eventTableOffset(const Dungeon& dungeon);

/// Where the image's byte at `offset` lies in memory. If the floors are packed, that is where it
/// lies once its floor is unpacked.
int addressOf(const Dungeon& dungeon, int offset);

/// Throws an Error if the length does not fit the shape or the layout lacks a code.
Dungeon dungeonFromImage(const QByteArray& image, const ImageShape& shape);

/// What the export layout would lose, a line for each change with its count.
QStringList foldedByLayout(const Dungeon& dungeon);

/// The part of the dungeon that its export settings ask for: one floor, or all of it. Throws an
/// Error if a warp on that floor leads to another.
Dungeon exportedPart(const Dungeon& dungeon);

} // namespace meikyu
