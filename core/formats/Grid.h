#pragma once

#include "core/formats/Lines.h"

#include <QSize>

namespace meikyu {

/// Rows of values gathered from a text, and the checks that they make whole floors.
/// Every check throws an Error that names the row at fault.
class Grid {
public:
    void addRow(const QByteArray& values, Place place);
    /// Notes that something stands between the last row and the next.
    void endFloor();

    bool isEmpty() const { return rows_.isEmpty(); }
    const QByteArray& values() const { return values_; }
    Place firstPlace() const { return rows_.first().place; }
    Place lastPlace() const { return rows_.last().place; }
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
        Place place;
        bool startsFloor;
    };

    QByteArray values_;
    QList<Row> rows_;
    bool floorEnded_ = true;
};

} // namespace meikyu
