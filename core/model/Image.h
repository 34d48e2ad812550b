#pragma once

#include "core/model/Dungeon.h"
#include "core/model/Layout.h"

// The image is the dungeon as a game sees it in memory: the cells, floor after floor and row after
// row, with no header. Any edges follow in the same order, and then any table of events.

namespace meikyu {

/// What must be known to read an image; the number of floors follows from its length.
struct ImageShape {
    QSize size;
    Layout layout = Layout::standard();
    DungeonOptions options;
};

QByteArray imageOf(const Dungeon& dungeon, const Layout& layout = Layout::standard());
int imageSize(const Dungeon& dungeon);
/// Up to `length` bytes of the image from `offset`, made without making the rest.
QByteArray imagePart(const Dungeon& dungeon, const Layout& layout, int offset, int length);
/// The part of the image that holds one floor's cells.
QByteArray floorImage(const Dungeon& dungeon, const Layout& layout, int floor);
/// Where the table of events begins, or would.
int eventTableOffset(const Dungeon& dungeon);

/// Throws an Error if the length does not fit the shape or the layout lacks a code.
Dungeon dungeonFromImage(const QByteArray& image, const ImageShape& shape);

/// What the layout would lose, a line for each change with its count.
QStringList foldedByLayout(const Dungeon& dungeon, const Layout& layout);
/// The dungeon as a game finds it in an image in this layout.
Dungeon asLaidOut(const Dungeon& dungeon, const Layout& layout);

} // namespace meikyu
