#include "core/generate/Digger.h"

#include "core/edit/Edges.h"
#include "core/edit/Paint.h"

#include <algorithm>
#include <bit>

// The digger walks a lattice of nodes, which are the cells that corridors turn and meet on, and
// opens the links between them.

namespace meikyu {
namespace {

/// A room's sides, in nodes. Only the narrowest can be the longest.
constexpr int narrowestRoom = 2;
constexpr int widestRoom = 3;
constexpr int longestRoom = 4;
/// At the greatest amount of rooms, one is tried for every so many nodes.
constexpr int nodesPerRoomTry = 4;
/// A loop is this many times as likely to begin at a dead end as elsewhere.
constexpr int deadEndBias = 8;

// The chances, in percent, that a loop is through a false wall, that a node on the border has a way
// round, and that a door must be opened rather than swinging.
constexpr int falseWallChance = 35;
constexpr int wayRoundChance = 20;
constexpr int closedDoorChance = 60;

/// Where the nodes lie along a side: on every cell between thin walls, or on every other one among
/// blocks. There, an even side has one longer link, which keeps the outer wall one cell thick.
QList<int> nodeCoordinates(int side, bool thinWalls)
{
    const int count = thinWalls ? side : (side - 1) / 2;
    QList<int> coordinates;
    for (int node = 0; node < count; ++node)
        coordinates << (thinWalls ? node : 1 + 2 * node + int(side % 2 == 0 && node >= count / 2));
    return coordinates;
}

Floor undug(const Dungeon& dungeon)
{
    Floor floor(dungeon.size(), Cell::plain(Kind::Wall));
    floor.setHasEdges(dungeon.options().thinWalls);
    paintSides(floor, Area(floor.rect()), Kind::Wall);
    return floor;
}

class Digger {
public:
    Digger(const Dungeon& dungeon, Random& random)
        : random_(random), options_(dungeon.options()),
          xs_(nodeCoordinates(dungeon.width(), options_.thinWalls)),
          ys_(nodeCoordinates(dungeon.height(), options_.thinWalls)),
          lattice_(0, 0, int(xs_.size()), int(ys_.size())), nodes_(xs_.size() * ys_.size()),
          maze_{undug(dungeon)}
    {}

    void placeRooms(int amount)
    {
        const int longest = std::min({longestRoom, lattice_.width() - 1, lattice_.height() - 1});
        if (longest < narrowestRoom)
            return;
        const int widest = std::min(widestRoom, longest);
        constexpr int perTry = 100 * nodesPerRoomTry;
        for (int tries = (int(nodes_.size()) * amount + perTry - 1) / perTry; tries > 0; --tries) {
            const int width = random_.between(narrowestRoom, widest);
            const int height =
                random_.between(narrowestRoom, width == narrowestRoom ? longest : widest);
            QRect room(0, 0, width, height);
            if (random_.percent(50))
                room = room.transposed();
            room.moveLeft(random_.between(0, lattice_.width() - room.width()));
            room.moveTop(random_.between(0, lattice_.height() - room.height()));
            bool free = true;
            forEachPoint(room.adjusted(-1, -1, 1, 1) & lattice_,
                         [&](QPoint node) { free &= at(node).room < 0; });
            if (free)
                addRoom(room);
        }
    }

    /// A depth-first search, which joins every node to the rest by just one way.
    void digCorridors()
    {
        QList<Position> trail =
            enter(Position::at({random_.below(lattice_.width()), 0}, 0, Direction::South));
        while (!trail.isEmpty()) {
            const std::optional<Position> way = chooseWay(trail.last());
            if (!way) {
                trail.removeLast();
                continue;
            }
            open(*way, Kind::Passage);
            trail << enter(way->ahead());
        }
    }

    /// Knocks through some walls, mostly from dead ends, so that there is more than one way round.
    void addLoops(int amount)
    {
        forEachPoint(lattice_, [&](QPoint node) {
            const bool isDeadEnd = std::popcount(at(node).links) == 1;
            if (at(node).room >= 0 || !random_.percent(isDeadEnd ? amount : amount / deadEndBias))
                return;
            const Position way = Position::at(node, 0, random_.pick(allDirections));
            if (lattice_.contains(way.ahead().point()) && !isLinked(way))
                open(way, random_.percent(falseWallChance) ? Kind::FalseWall : Kind::Passage);
        });
    }

    /// Opens a few ways through the border, where thin walls wrap round.
    void addWaysRound()
    {
        if (!options_.thinWalls || !options_.wraps)
            return;
        forEachPoint(lattice_, [&](QPoint node) {
            if (node.y() == 0 && random_.percent(wayRoundChance))
                maze_.floor.setEdge(node, Direction::North, Kind::Passage);
            if (node.x() == 0 && random_.percent(wayRoundChance))
                maze_.floor.setEdge(node, Direction::West, Kind::Passage);
        });
    }

    /// Opens `cell`, and a way from it to the nearest node.
    void tunnelFrom(QPoint cell)
    {
        const auto nearest = [](const QList<int>& all, int value) {
            return *std::ranges::min_element(all, {},
                                             [&](int each) { return std::abs(each - value); });
        };
        paintLine(maze_.floor, cell, {nearest(xs_, cell.x()), nearest(ys_, cell.y())},
                  Brush::of(Cell()));
    }

    Maze take() { return std::move(maze_); }

private:
    struct Node {
        int room = -1; ///< Its index in `rooms_`, if it is in one.
        bool dug = false;
        unsigned links = 0; ///< A bit for each Direction that is open.
    };

    Node& at(QPoint node) { return nodes_[node.x() + node.y() * lattice_.width()]; }
    QPoint cellOf(QPoint node) const { return {xs_[node.x()], ys_[node.y()]}; }
    bool isLinked(Position way) { return (at(way.point()).links >> int(way.facing) & 1) != 0; }

    void addRoom(QRect room)
    {
        forEachPoint(room, [&](QPoint node) { at(node).room = int(rooms_.size()); });
        rooms_ << room;
        maze_.rooms << QRect(cellOf(room.topLeft()), cellOf(room.bottomRight()));
        paintRectangle(maze_.floor, maze_.rooms.last(), Brush::of(Cell()));
        if (options_.thinWalls)
            paintRoom(maze_.floor, room, {.kind = Kind::Wall, .prefersEdges = true}, Cell());
    }

    /// Marks a node as dug, or all of its room. Returns the places to dig on from.
    QList<Position> enter(Position node)
    {
        const int room = at(node.point()).room;
        QList<Position> places;
        forEachPoint(room < 0 ? QRect(node.point(), node.point()) : rooms_[room], [&](QPoint each) {
            at(each).dug = true;
            maze_.floor.set(cellOf(each), Cell());
            places.insert(random_.below(places.size() + 1), Position::at(each, 0, node.facing));
        });
        return places;
    }

    /// Straight on more often than not, because long corridors look planned.
    std::optional<Position> chooseWay(Position from)
    {
        QList<Position> ways;
        for (const Position way :
             {from, from, from, from.turnedLeft(), from.turnedRight(), from.turnedBack()}) {
            if (lattice_.contains(way.ahead().point()) && !at(way.ahead().point()).dug)
                ways << way;
        }
        return ways.isEmpty() ? std::nullopt : std::optional(random_.pick(ways));
    }

    /// Opens the link ahead. A way into a room gets a door.
    void open(Position way, Kind kind)
    {
        const Position back = way.ahead().turnedBack();
        at(way.point()).links |= 1U << int(way.facing);
        at(back.point()).links |= 1U << int(back.facing);
        if (kind == Kind::Passage && at(way.point()).room != at(back.point()).room)
            kind = random_.percent(closedDoorChance) ? Kind::ClosedDoor : Kind::SwingDoor;

        if (options_.thinWalls) {
            maze_.floor.setEdge(way.point(), way.facing, kind);
            return;
        }
        // A link can be two cells long, and its door belongs against the room.
        const Position gate = at(back.point()).room >= 0 ? back : way;
        paintLine(maze_.floor, cellOf(way.point()), cellOf(back.point()), Brush::of(Cell()));
        maze_.floor.set(Position::at(cellOf(gate.point()), 0, gate.facing).ahead().point(),
                        Cell::plain(kind));
    }

    Random& random_;
    DungeonOptions options_;
    QList<int> xs_;
    QList<int> ys_;
    QRect lattice_;
    std::vector<Node> nodes_;
    QList<QRect> rooms_; ///< In nodes, where the maze's are in cells.
    Maze maze_;
};

} // namespace

Maze digMaze(const Dungeon& dungeon, const QList<QPoint>& musts, const Recipe& recipe,
             Random& random)
{
    Digger digger(dungeon, random);
    digger.placeRooms(recipe.rooms);
    digger.digCorridors();
    digger.addLoops(recipe.loops);
    digger.addWaysRound();
    for (const QPoint cell : musts)
        digger.tunnelFrom(cell);
    return digger.take();
}

} // namespace meikyu
