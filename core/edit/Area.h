#pragma once

#include "core/model/Floor.h"
#include "core/model/Limits.h"

#include <QBitArray>

namespace meikyu {

/// Any set of cells of a floor.
class Area {
public:
    Area() = default;
    explicit Area(QRect rect);

    /// The cells of `rect` for which `test(QPoint)` holds.
    template <typename Test>
    static Area where(QRect rect, const Test& test)
    {
        Area area;
        forEachPoint(rect, [&](QPoint point) {
            if (test(point))
                area.add(point);
        });
        return area;
    }

    bool isEmpty() const { return bounds_.isEmpty(); }
    /// The memory that it takes.
    qint64 bytes() const { return bits_.size() / CHAR_BIT; }
    QRect bounds() const { return bounds_; }
    bool contains(QPoint point) const
    {
        return bounds_.contains(point) && bits_.testBit(bitOf(point));
    }

    /// True if it has all four neighbours of the cell.
    bool surrounds(QPoint point) const
    {
        return contains(point - QPoint(1, 0)) && contains(point + QPoint(1, 0))
            && contains(point - QPoint(0, 1)) && contains(point + QPoint(0, 1));
    }
    void add(QPoint point);
    Area united(const Area& other) const;

    template <typename Visit>
    void forEach(const Visit& visit) const
    {
        forEachPoint(bounds_, [&](QPoint point) {
            if (bits_.testBit(bitOf(point)))
                visit(point);
        });
    }

    bool operator==(const Area&) const = default;

private:
    static int bitOf(QPoint point) { return point.y() * maxSide + point.x(); }

    QRect bounds_;
    QBitArray bits_;
};

/// The cells with the same byte as the one at `point`.
Area sameCells(const Floor& floor, QPoint point);
/// Those of them that are joined to it side by side, with no thin wall between.
Area floodedFrom(const Floor& floor, QPoint point);

} // namespace meikyu
