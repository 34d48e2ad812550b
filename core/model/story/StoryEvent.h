#pragma once

#include "core/model/Kind.h"
#include "core/model/story/Script.h"

namespace meikyu {

/// The south and east edges of a cell are the north and west edges of its neighbours.
enum class Site : std::uint8_t { Cell, NorthEdge, WestEdge };
inline constexpr int siteCount = 3;

/// A cell, or one of its edges.
struct Spot {
    int floor = 0;
    QPoint point;
    Site site = Site::Cell;

    static constexpr Spot of(Position cell) { return {cell.floor, cell.point()}; }

    constexpr bool isEdge() const { return site != Site::Cell; }
    /// Its cell, turned towards the edge if it is one.
    constexpr Position position() const
    {
        return Position::at(point, floor,
                            site == Site::WestEdge ? Direction::West : Direction::North);
    }

    constexpr std::optional<Direction> side() const
    {
        return isEdge() ? std::optional(position().facing) : std::nullopt;
    }

    bool operator==(const Spot&) const = default;
};

/// "B2 (3,7)", or "B2 (3,7), west edge".
QString spotLabel(Spot spot);

/// A cell or an edge has this kind while the flag is set.
struct Becomes {
    Kind kind = Kind::Passage;
    QString flag;

    bool operator==(const Becomes&) const = default;
};

/// What the story makes of a cell or an edge.
struct StoryEvent {
    Script touch; ///< Runs as the party steps towards it, even if it is solid.
    Script enter; ///< Runs once the party stands on it. An edge has none.
    std::optional<Becomes> becomes;
    UnknownMembers unknown; ///< Of an edge's event. A cell's are with its Event.

    bool isEmpty() const
    {
        return touch.isEmpty() && enter.isEmpty() && !becomes && unknown.isEmpty();
    }

    void forEachCommand(const std::function<void(const Command&)>& visit) const;
    /// Lets `change` alter each command, and removes those for which it returns false.
    void changeCommands(const std::function<bool(Command&)>& change);
    bool has(Verb verb) const;
    /// Makes each `go` follow its place, and removes it if the place is gone.
    void movePlaces(const std::function<std::optional<Position>(Position)>& whereTo);

    bool operator==(const StoryEvent&) const = default;
};

} // namespace meikyu
