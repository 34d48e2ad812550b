#include "core/model/Floor.h"

#include "core/base/Entries.h"

namespace meikyu {

Floor::Floor(QSize size, Cell fill)
    : Floor(size, QByteArray(size.width() * size.height(), char(fill.byte())))
{}

Floor::Floor(QSize size, QByteArray cells, QByteArray edges)
    : size_(size), cells_(std::move(cells)), edges_(std::move(edges))
{
    Q_ASSERT(cells_.size() == size.width() * size.height());
    Q_ASSERT(edges_.isEmpty() || edges_.size() == cells_.size());
}

Floor Floor::walled(QSize size, bool thinWalls)
{
    Floor floor(size, thinWalls ? Cell() : Cell::plain(Kind::Wall));
    floor.setHasEdges(thinWalls);
    forEachPoint(floor.rect().adjusted(1, 1, -1, -1),
                 [&](QPoint point) { floor.set(point, Cell()); });
    return floor;
}

void Floor::setHasEdges(bool has)
{
    if (has == hasEdges())
        return;
    edges_ = QByteArray(has ? cells_.size() : 0, 0);
    wallBorder(Direction::North);
    wallBorder(Direction::West);
    forEachStoryEvent([&](QPoint point, Site site, StoryEvent event) {
        // An edge that has no kind cannot change it.
        if (!has && site != Site::Cell)
            event.becomes.reset();
        setStoryEvent(point, site, event);
    });
}

void Floor::setEdge(QPoint point, Direction side, Kind kind)
{
    if (hasEdges() && edge(point, side) != kind)
        setHalf(edges_[edgeIndex(point, side)], side, kind);
}

void Floor::setSides(QPoint point, std::array<Kind, 4> sides)
{
    char* const bytes = edges_.data();
    for (const Direction side : allDirections)
        setHalf(bytes[edgeIndex(point, side)], side, sides[int(side)]);
}

void Floor::wallBorder(Direction side)
{
    const bool vertical = isEastOrWest(side);
    forEachPoint(QRect(0, 0, vertical ? 1 : size_.width(), vertical ? size_.height() : 1),
                 [&](QPoint point) {
                     setEdge(point, vertical ? Direction::West : Direction::North, Kind::Wall);
                 });
}

void Floor::setEvent(QPoint point, const Event& event)
{
    if (!event.isEmpty())
        events_[indexOf(point)] = event;
    else if (events_.contains(indexOf(point)))
        events_.remove(indexOf(point));
}

void Floor::setStoryEvent(QPoint point, Site site, const StoryEvent& event)
{
    if (event == storyEvent(point, site))
        return;
    if (event.isEmpty())
        storyEvents_.remove(keyOf(point, site));
    else
        storyEvents_[keyOf(point, site)] = event;
}

void Floor::forEachStoryEvent(
    const std::function<void(QPoint, Site, const StoryEvent&)>& visit) const
{
    const Floor copy = *this;
    for (const auto [key, event] : entriesOf(copy.storyEvents_))
        visit(copy.pointOf(key / siteCount), Site(key % siteCount), event);
}

void Floor::succeed(const Floor& old)
{
    monsters_ = old.monsters_;
    name_ = old.name_;
    unknown_ = old.unknown_;
}

void Floor::dropTarget(QPoint point)
{
    Event rest = event(point);
    rest.target.reset();
    setEvent(point, rest);
}

} // namespace meikyu
