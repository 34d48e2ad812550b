#pragma once

#include <QPoint>
#include <QString>

#include <array>
#include <cstdint>
#include <optional>

namespace meikyu {

enum class Direction : std::uint8_t { North, East, South, West };

inline constexpr std::array allDirections{Direction::North, Direction::East, Direction::South,
                                          Direction::West};

constexpr Direction clockwise(Direction direction, int quarterTurns = 1)
{
    return Direction((int(direction) + quarterTurns) & 3);
}

constexpr Direction opposite(Direction direction)
{
    return clockwise(direction, 2);
}

constexpr bool isEastOrWest(Direction direction)
{
    return direction == Direction::East || direction == Direction::West;
}

/// The word used in files and on the command line: "north".
QString directionId(Direction direction);
std::optional<Direction> directionFromId(const QString& id);
/// The translated name.
QString directionName(Direction direction);

/// A cell and a facing. x runs east, y south, and floor 0 is the top (B1).
/// Every movement returns a new value; moving never changes the facing.
struct Position {
    int x = 0;
    int y = 0;
    int floor = 0;
    Direction facing = Direction::North;

    static constexpr Position at(QPoint cell, int floor, Direction facing = Direction::North)
    {
        return {cell.x(), cell.y(), floor, facing};
    }

    constexpr Position turnedTo(Direction direction) const { return {x, y, floor, direction}; }
    constexpr Position turnedLeft() const { return turnedTo(clockwise(facing, 3)); }
    constexpr Position turnedRight() const { return turnedTo(clockwise(facing)); }
    constexpr Position turnedBack() const { return turnedTo(opposite(facing)); }

    constexpr Position moved(Direction direction, int steps = 1) const
    {
        const int dx = int(direction == Direction::East) - int(direction == Direction::West);
        const int dy = int(direction == Direction::South) - int(direction == Direction::North);
        return {x + dx * steps, y + dy * steps, floor, facing};
    }
    constexpr Position ahead(int steps = 1) const { return moved(facing, steps); }
    constexpr Position back(int steps = 1) const { return ahead(-steps); }
    constexpr Position right(int steps = 1) const { return moved(clockwise(facing), steps); }
    constexpr Position left(int steps = 1) const { return right(-steps); }
    constexpr Position north(int steps = 1) const { return moved(Direction::North, steps); }
    constexpr Position east(int steps = 1) const { return moved(Direction::East, steps); }
    constexpr Position south(int steps = 1) const { return moved(Direction::South, steps); }
    constexpr Position west(int steps = 1) const { return moved(Direction::West, steps); }
    constexpr Position up() const { return {x, y, floor - 1, facing}; }
    constexpr Position down() const { return {x, y, floor + 1, facing}; }

    constexpr QPoint point() const { return {x, y}; }
    constexpr bool sameCell(Position other) const { return turnedTo(other.facing) == other; }
    bool operator==(const Position&) const = default;
};

/// "B2" for floor 1.
QString floorLabel(int floor);
/// "B2 (3,7)".
QString placeLabel(Position position);

} // namespace meikyu
