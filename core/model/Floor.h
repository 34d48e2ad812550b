#pragma once

#include "core/model/Cell.h"
#include "core/model/Event.h"
#include "core/model/story/StoryEvent.h"

#include <QByteArray>
#include <QMap>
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
    /// `cells`, and `edges` if there are any, hold one byte for each cell of `size`, row after row.
    Floor(QSize size, QByteArray cells, QByteArray edges = {});

    /// Black passage inside a white wall of blocks, or inside thin walls.
    static Floor walled(QSize size, bool thinWalls = false);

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
    /// A warp that is painted over loses its target.
    void set(QPoint point, Cell cell)
    {
        if (at(point) == cell)
            return;
        if (isWarp(at(point).kind()) && !isWarp(cell.kind()))
            dropTarget(point);
        cells_[indexOf(point)] = char(cell.byte());
    }
    const QByteArray& cells() const { return cells_; }

    /// With thin walls, each cell has a second byte: the kind of its north edge in the high half,
    /// and of its west edge in the low half. Passage stands for no wall.
    bool hasEdges() const { return !edges_.isEmpty(); }
    const QByteArray& edges() const { return edges_; }
    /// Gives the floor thin walls along its border only, or takes all its edges away.
    void setHasEdges(bool has);

    /// The edge on one side of a cell of the floor. The north border is also the south one, and the
    /// west border the east one.
    Kind edge(QPoint point, Direction side) const
    {
        return hasEdges()
                 ? Kind(std::uint8_t(edges_[edgeIndex(point, side)]) >> edgeShift(side) & 15)
                 : Kind::Passage;
    }
    /// Does nothing if the floor has no edges.
    void setEdge(QPoint point, Direction side, Kind kind);
    /// Sets all four edges of a cell, by direction. The floor must have edges.
    void setSides(QPoint point, std::array<Kind, 4> sides);
    /// Puts thin walls along the north and south border, or the east and west one.
    void wallBorder(Direction side);

    /// By the cell's index. None is empty.
    const QMap<int, Event>& events() const { return events_; }
    Event event(QPoint point) const { return events_.value(indexOf(point)); }
    void setEvent(QPoint point, const Event& event);

    /// By the cell's index times `siteCount`, plus the site.
    const QMap<int, StoryEvent>& storyEvents() const { return storyEvents_; }
    /// Null if there is none.
    const StoryEvent* findStoryEvent(QPoint point, Site site) const
    {
        const auto found = storyEvents_.find(keyOf(point, site));
        return found == storyEvents_.end() ? nullptr : &*found;
    }
    StoryEvent storyEvent(QPoint point, Site site) const
    {
        return storyEvents_.value(keyOf(point, site));
    }
    /// An empty event removes the one that is there.
    void setStoryEvent(QPoint point, Site site, const StoryEvent& event);
    /// Calls `visit` for each, which may change them meanwhile. The events are not copied, so the
    /// proof can know a script by its address, until the floor is edited.
    void forEachStoryEvent(const std::function<void(QPoint, Site, const StoryEvent&)>& visit) const;

    /// The ids of the monsters in its zones. One that is repeated is met more often.
    const QStringList& monsters() const { return monsters_; }
    void setMonsters(const QStringList& ids) { monsters_ = ids; }

    const QString& name() const { return name_; }
    void setName(const QString& name) { name_ = name; }

    const UnknownMembers& unknown() const { return unknown_; }
    void setUnknown(const UnknownMembers& members) { unknown_ = members; }
    /// Takes from the floor that this one replaces all that belongs to none of its cells.
    void succeed(const Floor& old);

    bool operator==(const Floor&) const = default;

private:
    void dropTarget(QPoint point);
    int keyOf(QPoint point, Site site) const { return indexOf(point) * siteCount + int(site); }
    static void setHalf(char& byte, Direction side, Kind kind)
    {
        byte = char((byte & ~(15 << edgeShift(side))) | int(kind) << edgeShift(side));
    }
    int edgeIndex(QPoint point, Direction side) const
    {
        if (side == Direction::East)
            point.setX(point.x() + 1 == size_.width() ? 0 : point.x() + 1);
        else if (side == Direction::South)
            point.setY(point.y() + 1 == size_.height() ? 0 : point.y() + 1);
        return indexOf(point);
    }
    static int edgeShift(Direction side) { return isEastOrWest(side) ? 0 : 4; }

    QSize size_;
    QByteArray cells_;
    QByteArray edges_;
    QMap<int, Event> events_;
    QMap<int, StoryEvent> storyEvents_;
    QStringList monsters_;
    QString name_;
    UnknownMembers unknown_;
};

} // namespace meikyu
