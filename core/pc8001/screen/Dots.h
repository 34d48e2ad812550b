#pragma once

#include "core/pc8001/screen/Picture.h"

#include <QByteArray>

namespace meikyu::pc8001 {

/// The characters of one block, from one row down: left, right, left, right and so on.
struct Column {
    int firstRow = 0;
    QByteArray characters;

    int rowCount() const { return int(characters.size()) / charactersPerBlock; }
    int endRow() const { return firstRow + rowCount(); }
    /// As it is in the other half of the picture.
    Column mirrored() const;
};

/// Something to draw, in the blocks from one on.
struct Sprite {
    int firstBlock = 0;
    QList<Column> columns;
};

/// Dots in the right half of the picture. Any outside it are dropped.
class Dots {
public:
    void set(QPoint dot, bool isLit = true);
    void fill(QRect rect, bool isLit = true);

    /// The top rows of a block.
    QByteArray charactersOf(int block, int rowCount) const;
    /// The blocks that the dots from `left` up to `right` lie in, each without its empty rows at
    /// the top, and down to the row of `bottomAt(block)`.
    Sprite sprite(int left, int right, const std::function<int(int)>& bottomAt) const;

private:
    QByteArray screen_{insideRows * bytesPerScreenRow, 0};
};

} // namespace meikyu::pc8001
