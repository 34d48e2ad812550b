#include "core/model/Floor.h"

namespace meikyu {

Floor::Floor(QSize size, Cell fill)
    : Floor(size, QByteArray(size.width() * size.height(), char(fill.byte())))
{}

Floor::Floor(QSize size, QByteArray cells) : size_(size), cells_(std::move(cells))
{
    Q_ASSERT(cells_.size() == size.width() * size.height());
}

Floor Floor::walled(QSize size)
{
    Floor floor(size, Cell::plain(Kind::Wall));
    forEachPoint(floor.rect().adjusted(1, 1, -1, -1),
                 [&](QPoint point) { floor.set(point, Cell()); });
    return floor;
}

} // namespace meikyu
