#include "core/generate/Generate.h"

#include "core/base/Error.h"
#include "core/generate/Furnish.h"
#include "core/play/Route.h"

namespace meikyu {
namespace {

void checkSize(QSize size)
{
    if (std::min(size.width(), size.height()) < leastGeneratedSide)
        throw Error(Tr::tr("A generated floor must be at least %1x%1.").arg(leastGeneratedSide));
}

/// The places of `ladder` on a floor, which need not exist.
QList<QPoint> laddersOn(const Dungeon& dungeon, int floor, Kind ladder)
{
    QList<QPoint> points;
    if (dungeon.contains({.floor = floor}))
        forEachCellOn(
            dungeon, floor, [&](Cell cell) { return cell.kind() == ladder; },
            [&](Position cell) { points << cell.point(); });
    return points;
}

/// Builds one floor, and adds to its neighbours any ladders that they lack.
class Builder {
public:
    /// There are fewer than 256 floors, so each floor of each seed has a series of its own.
    Builder(Dungeon& dungeon, int index, const Recipe& recipe)
        : dungeon_(dungeon), index_(index), recipe_(recipe), random_(recipe.seed * 256 + index)
    {}

    void build()
    {
        const QList<QPoint> ups = laddersOn(dungeon_, index_ - 1, Kind::LadderDown);
        QList<QPoint> downs = laddersOn(dungeon_, index_ + 1, Kind::LadderUp);
        // One cell cannot lead both ways. It leads up, and the way down is made elsewhere.
        const bool clashes = downs.removeIf([&](QPoint point) {
            return dungeon_.kind(Position::at(point, index_ - 1)) == Kind::LadderDown;
        }) > 0;
        const QList<QPoint> musts = arrivalsWith(ups + downs);

        const Maze maze = digMaze(dungeon_, musts, recipe_, random_);
        level_.setFloors({maze.floor});
        level_.setOptions(dungeon_.options());
        for (const QPoint point : ups)
            level_.setCell(Position::at(point, 0), Cell::plain(Kind::LadderUp));
        for (const QPoint point : downs)
            level_.setCell(Position::at(point, 0), Cell::plain(Kind::LadderDown));

        QPoint entry =
            musts.isEmpty() ? random_.pick(cellsOn(level_, 0, isOpen)).point() : musts.first();
        if (ups.isEmpty()) {
            const std::optional<QPoint> up = addLadder(Kind::LadderUp, entry);
            entry = musts.isEmpty() ? up.value_or(entry) : entry;
        }
        if (clashes)
            replaceClashingLadders(ups, entry);
        else if (downs.isEmpty() && index_ + 1 < dungeon_.floorCount())
            addLadder(Kind::LadderDown, entry);

        placeTreasure(level_, entry, recipe_, random_);
        placeMonsters(level_, 100 * index_ / std::max(dungeon_.floorCount() - 1, 1), recipe_,
                      random_);
        Floor floor = level_.floor(0);
        paintColours(floor, index_, maze.rooms, random_);
        floor.succeed(dungeon_.floor(index_));
        dungeon_.editFloor(index_) = floor;
    }

private:
    /// Where the party can come to the floor, which must be left open: the start, the `ladders`,
    /// and where other floors' warps and scripts lead. The first is taken as the way in.
    QList<QPoint> arrivalsWith(const QList<QPoint>& ladders) const
    {
        QList<QPoint> points = ladders;
        if (const std::optional<Position> start = dungeon_.chosenStart();
            start && start->floor == index_)
            points.prepend(start->point());
        dungeon_.forEachEvent([&](Position place, const Event& event) {
            if (place.floor != index_ && event.target && event.target->floor == index_)
                points << event.target->point();
        });
        dungeon_.forEachGo([&](Spot spot, Position place) {
            if (spot.floor != index_ && place.floor == index_)
                points << place.point();
        });
        return points;
    }

    /// Moves each ladder of the floor below that lies under one of `ups` to a cell that is joined
    /// to it both ways, and puts its partner there.
    void replaceClashingLadders(const QList<QPoint>& ups, QPoint entry)
    {
        for (const QPoint point : ups) {
            const Position old = Position::at(point, index_ + 1);
            if (dungeon_.kind(old) != Kind::LadderUp)
                continue;

            dungeon_.setCell(old, dungeon_.cell(old).with(Kind::Passage));
            Dungeon below(QList<Floor>{dungeon_.floor(old.floor)});
            below.setOptions(
                {.thinWalls = level_.options().thinWalls, .wraps = level_.options().wraps});
            const CellMap<int> distances = distancesFrom(below, Position::at(point, 0));
            const auto isJoined = [&](QPoint each) {
                return distances[Position::at(each, 0)] != unreachable
                    && findRoute(below, Position::at(each, 0), Position::at(point, 0));
            };
            if (!addLadder(Kind::LadderDown, entry, isJoined))
                throw Error(
                    Tr::tr(
                        "The ladders above and below both end at %1, and there is no room to move one. Move it by hand first.")
                        .arg(placeLabel(old.up())));
        }
    }

    /// Puts a ladder far from `entry`, where the next floor has room for its partner.
    std::optional<QPoint> addLadder(
        Kind ladder, QPoint entry,
        const std::function<bool(QPoint)>& allowed = [](QPoint) { return true; })
    {
        const int next = index_ + infoOf(ladder).climb;
        const bool leadsOut = next < 0;
        const std::optional<QPoint> point = farthestCell(level_, entry, [&](QPoint each) {
            return leadsOut
                || (isPlainFloor(dungeon_.kind(Position::at(each, next))) && allowed(each));
        });
        if (!point)
            return point;
        level_.setCell(Position::at(*point, 0), Cell::plain(ladder));
        if (const Position end = Position::at(*point, next); !leadsOut)
            dungeon_.setCell(end, dungeon_.cell(end).with(partnerOf(ladder)));
        return point;
    }

    Dungeon& dungeon_;
    int index_;
    const Recipe& recipe_;
    Random random_;
    Dungeon level_; ///< The new floor alone, so that searches keep to it.
};

} // namespace

Dungeon generateDungeon(Dungeon blank, const Recipe& recipe, const Progress& progress)
{
    checkSize(blank.size());
    for (int index = 0; index < blank.floorCount(); ++index) {
        progress.report(index, blank.floorCount());
        Builder(blank, index, recipe).build();
    }
    return blank;
}

void generateFloor(Dungeon& dungeon, int index, const Recipe& recipe)
{
    checkSize(dungeon.size());
    Builder(dungeon, index, recipe).build();
}

} // namespace meikyu
