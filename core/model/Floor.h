#pragma once

#include "core/model/Cell.h"

#include <QByteArray>
#include <QRect>

namespace meikyu {

/// Calls `visit(QPoint)` for each cell of `rect`, row after row.
template <typename Visit>
void forEachPoint(QRect rect, const Visit& visit)
{
    for (int y = rect.top(); y <= rect.bottom(); ++y) {
        for (int x = rect.left(); x <= rect.right(); ++x)
            visit(QPoint(x, y));
    }
}

/// One level of a dungeon. Copies share their storage until one of them is changed.
class Floor {
public:
    explicit Floor(QSize size, Cell fill = {});
    /// `cells` holds one byte for each cell of `size`, row after row.
    Floor(QSize size, QByteArray cells);

    /// Black passage inside a white wall.
    static Floor walled(QSize size);

    QSize size() const { return size_; }
    QRect rect() const { return {QPoint(), size_}; }
    bool contains(QPoint point) const
    {
        return unsigned(point.x()) < unsigned(size_.width())
            && unsigned(point.y()) < unsigned(size_.height());
    }
    int indexOf(QPoint point) const { return point.x() + point.y() * size_.width(); }
    QPoint pointOf(int index) const { return {index % size_.width(), index / size_.width()}; }

    Cell at(QPoint point) const { return Cell(std::uint8_t(cells_[indexOf(point)])); }
    void set(QPoint point, Cell cell)
    {
        if (at(point) != cell)
            cells_[indexOf(point)] = char(cell.byte());
    }
    const QByteArray& cells() const { return cells_; }

    const QString& name() const { return name_; }
    void setName(const QString& name) { name_ = name; }

    bool operator==(const Floor&) const = default;

private:
    QSize size_;
    QByteArray cells_;
    QString name_;
};

} // namespace meikyu
