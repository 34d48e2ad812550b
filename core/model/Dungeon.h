#pragma once

#include "core/model/Floor.h"
#include "core/model/PlaySettings.h"
#include "core/model/story/Story.h"

#include <QList>

#include <algorithm>
#include <functional>

namespace meikyu {

/// What is seen ahead of a position, and in which colour.
struct Face {
    WallView view;
    Colour colour;
};

/// What a dungeon has beyond one byte a cell.
struct DungeonOptions {
    bool thinWalls = false;
    bool wraps = false; ///< Leaving one side enters the opposite one.
    bool events = false;

    /// What either has.
    DungeonOptions operator|(DungeonOptions other) const
    {
        return {thinWalls || other.thinWalls, wraps || other.wraps, events || other.events};
    }
    bool operator==(const DungeonOptions&) const = default;
};

/// Floors of one size, and the rules of play on them. It knows no machine and no export.
/// A value: a copy costs nothing, and changing it afterwards copies only the floors changed.
class Dungeon {
public:
    /// Walled floors. Throws an Error past the limits.
    explicit Dungeon(QSize size = {9, 9}, int floorCount = 1, DungeonOptions options = {});
    /// Throws an Error past the limits. The floors must share one size. If one of them has thin
    /// walls, all get them.
    explicit Dungeon(QList<Floor> floors);

    QSize size() const { return size_; }
    int width() const { return size_.width(); }
    int height() const { return size_.height(); }
    QRect rect() const { return {QPoint(), size_}; }
    int floorCount() const { return int(floors_.size()); }
    int cellsPerFloor() const { return width() * height(); }
    int cellCount() const { return cellsPerFloor() * floorCount(); }

    const QList<Floor>& floors() const { return floors_; }
    const Floor& floor(int index) const { return floors_[index]; }
    Floor& editFloor(int index) { return floors_[index]; }
    void setFloors(QList<Floor> floors);

    DungeonOptions options() const { return options_; }
    /// Turning thin walls or events off drops them.
    void setOptions(DungeonOptions options);

    /// `position` with x and y taken modulo the size.
    Position modulo(Position position) const;
    /// The same if the dungeon wraps, and otherwise `position` as it is.
    Position wrapped(Position position) const
    {
        return options_.wraps && !contains(position) ? modulo(position) : position;
    }
    bool contains(Position position) const
    {
        return unsigned(position.floor) < unsigned(floorCount())
            && unsigned(position.x) < unsigned(width())
            && unsigned(position.y) < unsigned(height());
    }
    /// The cell's offset in the image.
    int indexOf(Position position) const
    {
        return position.x + (position.y + position.floor * height()) * width();
    }
    Position positionOf(int index) const;

    /// Outside the map is white wall, unless the dungeon wraps.
    Cell cell(Position position) const
    {
        position = wrapped(position);
        return contains(position) ? floor(position.floor).at(position.point())
                                  : Cell::plain(Kind::Wall);
    }
    Kind kind(Position position) const { return cell(position).kind(); }
    void setCell(Position position, Cell cell)
    {
        editFloor(position.floor).set(position.point(), cell);
    }

    Event event(Position position) const { return floor(position.floor).event(position.point()); }
    /// Turns the option of events on.
    void setEvent(Position position, const Event& event);
    qsizetype eventCount() const;
    /// The lowest number from 1 that no event has, if there is one.
    std::optional<std::uint8_t> freeEventNumber() const;
    /// Throws an Error if `added` more events would pass the limit.
    void checkRoomForEvents(qsizetype added) const;
    /// Calls `visit` for each event, in the order of the image.
    void forEachEvent(const std::function<void(Position, const Event&)>& visit) const;

    /// Nothing for a plain map. Every item and monster that a floor names is in it.
    const std::optional<Story>& story() const { return story_; }
    /// Adds a story if there is none.
    Story& editStory() { return story_ ? *story_ : story_.emplace(); }
    /// Takes the scripts and the floors' monsters away with it.
    void removeStory();

    StoryEvent storyEvent(Spot spot) const
    {
        return floor(spot.floor).storyEvent(spot.point, spot.site);
    }
    /// Adds a story if the event needs one.
    void setStoryEvent(Spot spot, const StoryEvent& event);
    /// Calls `visit` for each, in the order of the image. It may change them meanwhile.
    void forEachStoryEvent(const std::function<void(Spot, const StoryEvent&)>& visit) const;

    /// Calls `visit` with each `go` in the scripts: where it is, and where it leads.
    void forEachGo(const std::function<void(Spot, Position)>& visit) const;

    /// The edge that a step ahead from `position` crosses.
    Spot edgeAhead(Position position) const;
    /// One side of a cell, or with no side the cell itself.
    Spot spotAt(Position cell, std::optional<Direction> side) const
    {
        return side ? edgeAhead(cell.turnedTo(*side)) : Spot::of(cell);
    }
    /// The kind that is painted there.
    Kind kind(Spot spot) const
    {
        return spot.isEdge() ? edge(spot.position()) : kind(spot.position());
    }

    /// The thin wall ahead of `position`; passage if there is none.
    Kind edge(Position position) const
    {
        if (!options_.thinWalls)
            return Kind::Passage;
        position = wrapped(position);
        return contains(position) ? floor(position.floor).edge(position.point(), position.facing)
                                  : Kind::Passage;
    }

    // An edge is met before the cell behind it. Only these functions need know that both exist.

    /// What is seen looking ahead from `position`.
    WallView wallView(Position position) const { return face(position).view; }
    Face face(Position position) const;
    /// What happens on stepping ahead from `position`.
    PassRule passRule(Position position) const
    {
        return std::max(crossingOf(edge(position), position.facing).rule,
                        crossingOf(kind(position.ahead()), position.facing).rule);
    }

    /// True if nothing but the end of the map stops a step ahead, so a game would PEEK beyond it.
    bool opensOutward(Position position) const;

    /// The chosen start, or else the top floor's first up ladder, down ladder or open cell.
    Position start() const;
    const std::optional<Position>& chosenStart() const { return start_; }
    void setStart(std::optional<Position> start) { start_ = start; }

    /// Makes everything that points at a cell follow it. `whereTo` gives a place's new position, or
    /// nothing if the place is gone.
    void movePlaces(const std::function<std::optional<Position>(Position)>& whereTo);

    const PlaySettings& play() const { return play_; }
    PlaySettings& editPlay() { return play_; }

    bool operator==(const Dungeon&) const = default;

private:
    QSize size_;
    QList<Floor> floors_;
    DungeonOptions options_;
    std::optional<Position> start_;

    PlaySettings play_;
    std::optional<Story> story_;
};

/// `position` facing the first of north, east, south and west that is not a stop.
Position facingAWayOn(const Dungeon& dungeon, Position position);

/// Calls `visit(Position)` for each cell of a floor for which `test(Cell)` holds.
template <typename Test, typename Visit>
void forEachCellOn(const Dungeon& dungeon, int floor, const Test& test, const Visit& visit)
{
    forEachPoint(dungeon.rect(), [&, &cells = dungeon.floor(floor)](QPoint point) {
        if (test(cells.at(point)))
            visit(Position::at(point, floor));
    });
}

/// The same, on every floor.
template <typename Test, typename Visit>
void forEachCell(const Dungeon& dungeon, const Test& test, const Visit& visit)
{
    for (int floor = 0; floor < dungeon.floorCount(); ++floor)
        forEachCellOn(dungeon, floor, test, visit);
}

/// Calls `visit` for each thin wall whose kind passes `test`, with the cell south or east of it,
/// turned towards it.
void forEachEdge(const Dungeon& dungeon, bool (*test)(Kind),
                 const std::function<void(Position)>& visit);

/// The cells of a floor whose kind passes `test`.
QList<Position> cellsOn(const Dungeon& dungeon, int floor, const std::function<bool(Kind)>& test);

/// `text` with a space for each control character but the line feed.
QString printable(QString text);
/// "B2 Cistern": one line, with no control characters, for labels and comments.
QString floorTitle(const Dungeon& dungeon, int floor);

/// "20x20x3".
QString dimensionsLabel(const Dungeon& dungeon);

} // namespace meikyu
