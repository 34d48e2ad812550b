#pragma once

#include "core/formats/rows/Lines.h"

#include <QSize>

namespace meikyu {

/// Rows of values gathered from a text, and the checks that they make whole floors.
/// Every check throws an Error that names the row at fault.
class Grid {
public:
    /// A break that is only perhaps between floors counts if that makes the floors about equally
    /// tall.
    enum class Break : std::uint8_t { None, Perhaps, Surely };

    void addRow(const QByteArray& values, TextPlace place);
    /// Notes that something stands between the last row and the next.
    void endFloor(Break how = Break::Surely) { break_ = std::max(break_, how); }

    bool isEmpty() const { return rows_.isEmpty(); }
    qsizetype rowCount() const { return rows_.size(); }
    const QByteArray& values() const { return values_; }

    TextPlace lastPlace() const { return rows_.last().place; }
    /// The length that most rows have.
    int usualWidth() const;
    /// True if the rows are of one length but for a shorter last one, like wrapped text.
    bool looksWrapped() const;

    /// The size of a floor, when all rows are equally long and all floors equally tall.
    QSize measure() const;
    /// Checks that every row is `width` long.
    void checkWidth(int width) const;
    /// Checks that every row is `width` long, or one of the pieces of such a row.
    void checkPieces(int width) const;

private:
    struct Row {
        int length;
        TextPlace place;
        Break before;
    };

    /// The index of each floor's first row, and then the number of rows.
    QList<int> floorStarts(Break least) const;

    QByteArray values_;
    QList<Row> rows_;
    Break break_ = Break::Surely;
};

} // namespace meikyu
