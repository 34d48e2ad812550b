#include "core/edit/Losses.h"
#include "core/edit/Paint.h"
#include "tests/support/Dungeons.h"

namespace meikyu {
namespace {

using testing::ElementsAre;

constexpr Brush thinWall{.kind = Kind::Wall, .prefersEdges = true};

/// One-way blocks can be turned only in corridors, and only warps have targets to follow.
Dungeon randomWithoutOneWayBlocks(QRandomGenerator& random, DungeonOptions options)
{
    Dungeon dungeon = randomDungeon(random, {9, 8}, 2);
    for (int index = 0; index < dungeon.cellCount(); ++index) {
        if (isOneWay(dungeon.kind(dungeon.positionOf(index))))
            dungeon.setCell(dungeon.positionOf(index), Cell::plain(Kind::Warp));
    }
    dungeon = withRandomExtras(dungeon, random, options);
    dungeon.setStart(
        Position::at(randomPoint(random, dungeon.rect()), 0, Direction(random.bounded(4))));
    return dungeon;
}

TEST(Floating, AnyMovesFlipsAndTurnsThatEndWhereTheyBeganChangeNothing)
{
    QRandomGenerator random(21);
    for (int trial = 0; trial < 2000; ++trial) {
        const Dungeon dungeon = randomWithoutOneWayBlocks(random, optionsNumbered(trial));
        const QRect rect =
            QRect::span(randomPoint(random, dungeon.rect()), randomPoint(random, dungeon.rect()));
        const Area area =
            trial % 3 == 0
                ? Area::where(dungeon.rect(), [&](QPoint) { return random.bounded(2) == 0; })
                      .united(Area({0, 0, 1, 1}))
                : Area(rect);
        Floating cells = Floating::lifted(dungeon, 0, area);

        // Where north and east have gone tells how it lies, and so the shortest way back.
        Direction north = Direction::North;
        Direction east = Direction::East;
        const auto apply = [&](Transform transform) {
            cells = cells.transformed(transform);
            north = transformed(north, transform);
            east = transformed(east, transform);
        };
        QPoint travelled;
        for (int count = random.bounded(12); count > 0; --count) {
            const QPoint offset = randomPoint(random, {-9, -9, 19, 19});
            cells = cells.moved(offset);
            travelled += offset;
            apply(Transform(random.bounded(4)));
            cells.dropped();
        }
        cells = cells.moved(-travelled);
        while (north != Direction::North)
            apply(Transform::RotateLeft);
        if (east != Direction::East)
            apply(Transform::FlipHorizontal);

        ASSERT_EQ(cells.dropped().dungeon, dungeon) << trial;
        ASSERT_EQ(cells.dropped().area, area);
        ASSERT_THAT(cells.losses(), testing::IsEmpty());
    }
}

TEST(Floating, ARoomLeavesTheWallAndDoorThatItSharesAndNoOthers)
{
    Dungeon alone({12, 6}, 1, {.thinWalls = true});
    paintRoom(alone.editFloor(0), {4, 1, 2, 3}, thinWall, Cell());
    alone.editFloor(0).setEdge({4, 2}, Direction::West, Kind::ClosedDoor);
    Dungeon both = alone;
    paintRoom(both.editFloor(0), {1, 1, 3, 3}, thinWall, Cell());

    const Floating room = Floating::lifted(both, 0, Area({1, 1, 3, 3}));
    EXPECT_EQ(room.ground(), alone);
    const Dungeon moved = room.moved({6, 1}).dropped().dungeon;
    EXPECT_EQ(moved.edge({9, 3, 0, Direction::East}), Kind::ClosedDoor);
    EXPECT_EQ(moved.edge({4, 2, 0, Direction::West}), Kind::ClosedDoor);
}

TEST(Floating, WrapsRoundTheSeamOrSaysWhatWasCut)
{
    Dungeon dungeon = dungeonFrom({"TU.."});
    dungeon.setStart(Position{1, 0});
    dungeon.setEvent({1, 0}, {.note = "Way out"});
    const Floating cut = Floating::lifted(dungeon, 0, Area({0, 0, 2, 1})).moved({3, 0});
    EXPECT_THAT(rowsOf(cut.dropped().dungeon.floor(0)), ElementsAre("...T"));
    EXPECT_THAT(cut.losses(), ElementsAre(Mentions("edge of the floor: 1"),
                                          Mentions("Ladder up cut off"), Mentions("Way out")));

    dungeon.setOptions({.wraps = true, .events = true});
    const Floating::Dropped round =
        Floating::lifted(dungeon, 0, Area({0, 0, 2, 1})).moved({3, 0}).dropped();
    EXPECT_THAT(rowsOf(round.dungeon.floor(0)), ElementsAre("U..T"));
    EXPECT_EQ(round.dungeon.start().x, 0);
    EXPECT_EQ(copyOf(round.dungeon, 0, round.area).size, QSize(2, 1)) << "It is still one piece";
}

TEST(Floating, ADoorMovedToTheBorderDoesNotOpenTheFarSide)
{
    Dungeon dungeon({3, 3}, 1, {.thinWalls = true});
    dungeon.editFloor(0).setEdge({1, 1}, Direction::North, Kind::SwingDoor);
    const Dungeon moved =
        Floating::lifted(dungeon, 0, Area({1, 1, 1, 1})).moved({0, -1}).dropped().dungeon;
    EXPECT_EQ(moved.edge({1, 2, 0, Direction::South}), Kind::Wall);
}

TEST(Losses, NameEventsTargetsAndTheStartWhereTheyWere)
{
    Dungeon dungeon = dungeonFrom({"P..T"});
    dungeon.setStart(Position{3, 0});
    dungeon.setEvent({}, {.target = Position{3, 0}});
    dungeon.setEvent({1, 0}, {.number = 1});
    dungeon.setEvent({3, 0}, {.number = 7, .note = "Crown"});
    EXPECT_THAT(resize(dungeon, {4, 1}, {1, 0}),
                ElementsAre(Mentions("start was at B1 (3,0)"),
                            "The warp at B1 (0,0) no longer leads to B1 (3,0).",
                            "Removed at B1 (3,0): event 7 \"Crown\""));
}

TEST(Floating, ACornerRoomTakesTheWallsThatFaceOpenGround)
{
    Dungeon dungeon({14, 12}, 1, {.thinWalls = true});
    const QRect corner(6, 2, 4, 4);
    for (const QRect room : {QRect(2, 2, 4, 4), corner, QRect(2, 6, 8, 3)})
        paintRoom(dungeon.editFloor(0), room, thinWall, Cell());
    const Floor left = Floating::lifted(dungeon, 0, Area(corner)).ground().floor(0);
    EXPECT_EQ(left.edge({7, 2}, Direction::North), Kind::Passage);
    EXPECT_EQ(left.edge({9, 3}, Direction::East), Kind::Passage);
    EXPECT_EQ(left.edge({6, 3}, Direction::West), Kind::Wall);
    EXPECT_EQ(left.edge({7, 5}, Direction::South), Kind::Wall);
}

TEST(Floating, NamesTheLaddersAndChestsThatItCoversOrCutsOff)
{
    const Floating cells = Floating::lifted(dungeonFrom({".TD"}), 0, Area(QRect(0, 0, 2, 1)));
    EXPECT_THAT(
        cells.moved({2, 0}).losses(),
        testing::IsSupersetOf({QString("Ladder down covered: 1"), QString("Chest cut off: 1")}));
}

} // namespace
} // namespace meikyu
