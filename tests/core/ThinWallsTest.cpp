#include "core/edit/Clip.h"
#include "core/edit/Floors.h"
#include "core/formats/Files.h"
#include "core/play/Check.h"
#include "core/play/Playthrough.h"
#include "core/play/Route.h"
#include "core/view/Scene.h"
#include "tests/support/Dungeons.h"
#include "tests/support/PcBasic.h"

namespace meikyu {
namespace {

const Position facingEast{.facing = Direction::East};

QStringList problemIds(const Dungeon& dungeon)
{
    QStringList ids;
    for (const Problem& problem : checkDungeon(dungeon, dungeon.start()).problems)
        ids << problem.check->id;
    return ids;
}

/// Open cells with random edges between them.
Dungeon randomThinMaze(QRandomGenerator& random, bool wraps)
{
    const QPoint sides = randomPoint(random, {2, 2, 8, 6});
    return withRandomExtras(Dungeon({sides.x(), sides.y()}, 1, {.thinWalls = true}), random,
                            {.thinWalls = true, .wraps = wraps});
}

Position doubled(Position room)
{
    return {2 * room.x + 1, 2 * room.y + 1};
}

Dungeon inBlocks(const Dungeon& thin)
{
    const bool wraps = thin.options().wraps;
    Dungeon blocks(QList<Floor>{
        Floor(thin.size() * 2 + (wraps ? QSize(0, 0) : QSize(1, 1)), Cell::plain(Kind::Wall))});
    blocks.setOptions({.wraps = wraps});
    forEachPoint(thin.rect(), [&](QPoint point) {
        const Position room = Position::at(point, 0);
        blocks.setCell(doubled(room), Cell());
        for (const Direction side : {Direction::North, Direction::West}) {
            const Kind edge = thin.edge(room.turnedTo(side));
            if (wraps || thin.contains(room.moved(side)))
                blocks.setCell(doubled(room).moved(side),
                               Cell::plain(isOpen(edge) ? Kind::Passage : edge));
        }
    });
    return blocks;
}

TEST(ThinWalls, AMazeAndItsBlocksAtTwiceTheScaleHaveTheSameRoomsAndRoutes)
{
    QRandomGenerator random(15);
    for (int trial = 0; trial < 200; ++trial) {
        const Dungeon thin = randomThinMaze(random, trial % 2 == 0);
        const Dungeon blocks = inBlocks(thin);
        const Position from = Position::at(randomPoint(random, thin.rect()), 0);
        const Survey thinSurvey(thin, from);
        const Survey blockSurvey(blocks, doubled(from));
        forEachPoint(thin.rect(), [&](QPoint point) {
            const Position room = Position::at(point, 0);
            ASSERT_EQ(thinSurvey.reaches(room), blockSurvey.reaches(doubled(room)));
            if (thinSurvey.reaches(room)) {
                ASSERT_EQ(2 * findRoute(thin, from, room).value().size(),
                          findRoute(blocks, doubled(from), doubled(room)).value().size());
            }
        });
    }
}

TEST(ThinWalls, AnEdgeIsMetFirstAndHasTheColourOfTheCellItIsSeenFrom)
{
    Dungeon dungeon = dungeonFrom({".W"});
    dungeon.setOptions({.thinWalls = true});
    dungeon.editFloor(0).setEdge({0, 0}, Direction::East, Kind::SwingDoor);
    EXPECT_EQ(dungeon.wallView(facingEast), WallView::Door);
    EXPECT_EQ(dungeon.passRule(facingEast), PassRule::Stop);
    EXPECT_EQ(dungeon.face(facingEast).colour, Colour::White);
    EXPECT_THAT(problemIds(dungeon), testing::ElementsAre("door-to-nowhere"));
    dungeon.setCell({}, Cell(Kind::Passage, Colour::Red));
    EXPECT_EQ(dungeon.face(facingEast).colour, Colour::Red);
}

TEST(ThinWalls, TransformsKeepEveryEdgesMeaning)
{
    QRandomGenerator random(16);
    for (int trial = 0; trial < 200; ++trial) {
        Dungeon before = randomThinMaze(random, true);
        const int side = std::min(before.width(), before.height());
        resize(before, {side, side}, {});
        const auto transform = Transform(trial % 4);
        Dungeon after = before;
        transformArea(after, Area(after.rect()), transform);
        forEachPoint(before.rect(), [&](QPoint point) {
            for (const Direction heading : allDirections) {
                const Position moved = Position::at(transformed(point, before.size(), transform), 0,
                                                    transformed(heading, transform));
                ASSERT_EQ(after.passRule(moved), before.passRule(Position::at(point, 0, heading)));
                ASSERT_EQ(after.wallView(moved), before.wallView(Position::at(point, 0, heading)));
            }
        });
    }
}

TEST(ThinWalls, GrowingKeepsAllFourSidesAndWallsTheNewBorder)
{
    Dungeon dungeon({1, 1}, 1, {.thinWalls = true});
    resize(dungeon, {3, 3}, {1, 1});
    EXPECT_EQ(dungeon.floor(0).edges().toHex(' '), "cc c0 c0 0c cc 0c 0c c0 00");
}

TEST(WrapAround, TheViewTheStepAndTheCheckAllGoRound)
{
    Dungeon dungeon = dungeonFrom({"TW."});
    EXPECT_THAT(problemIds(dungeon), testing::Contains("open-border"));
    dungeon.setOptions({.wraps = true});
    EXPECT_THAT(problemIds(dungeon), testing::IsEmpty());
    EXPECT_EQ(step(dungeon, facingEast.ahead(2), Move::Forward).to, facingEast);
    EXPECT_EQ(sightAt(dungeon, facingEast.ahead(2), {1, 0, Part::Content}).look, Look::Chest);
}

TEST(Events, AFixedWarpAddsNoStepKeepsTheFacingAndIsChecked)
{
    Dungeon dungeon({floorFrom({"UP"}), floorFrom({"PD"})});
    dungeon.setEvent({1, 0}, {.target = Position{0, 0, 1}});
    EXPECT_EQ(findRoute(dungeon, {}, {1, 0, 1}).value().size(), 2);
    Playthrough game(dungeon, facingEast);
    game.act(Move::Forward);
    EXPECT_EQ(game.party(), facingEast.down());
    dungeon.setCell({0, 0, 1}, Cell::plain(Kind::Wall));
    EXPECT_THAT(problemIds(dungeon), testing::Contains("target-in-wall"));
}

TEST(Events, FollowTheirCellsThroughEveryEdit)
{
    Dungeon dungeon({floorFrom({"PT....", "......"}), floorFrom({"P.....", "......"})});
    dungeon.setEvent({}, {.note = "near", .target = Position{1, 0}});
    dungeon.setEvent({0, 0, 1}, {.note = "far", .target = Position{1, 0}});
    const auto expectLinked = [&](int count) {
        dungeon.forEachEvent([&](Position place, const Event& event) {
            --count;
            EXPECT_EQ(dungeon.kind(place), Kind::Warp);
            EXPECT_EQ(dungeon.kind(event.target.value()), Kind::Chest);
            EXPECT_EQ(event.note == "near",
                      event.target->floor == place.floor
                          && (event.target->point() - place.point()).manhattanLength() == 1);
        });
        EXPECT_EQ(count, 0);
    };
    const Floating::Dropped dropped =
        Floating::lifted(dungeon, 0, Area({0, 0, 2, 1})).moved({1, 0}).dropped();
    dungeon = dropped.dungeon;
    const Area moved = dropped.area;
    expectLinked(2);
    const Area turned = transformArea(dungeon, moved, Transform::RotateRight);
    expectLinked(2);
    paste(dungeon, 1, copyOf(dungeon, 0, turned), {4, 0});
    expectLinked(3);
    resize(dungeon, {9, 4}, {2, 1});
    moveFloor(dungeon, 0, 1);
    duplicateFloor(dungeon, 1);
    insertFloors(dungeon, 1, dungeon);
    expectLinked(8);
}

TEST(Image, EdgesAndThenEventsFollowTheCells)
{
    Dungeon dungeon = dungeonFrom({"P."});
    dungeon.setOptions({.thinWalls = true, .wraps = true, .events = true});
    dungeon.setEvent({1, 0}, {.note = "not exported"});
    EXPECT_EQ(imageOf(dungeon).toHex(' '), "40 00 cc c0");
    dungeon.setEvent({}, {.number = 9, .target = Position{1, 0}});
    dungeon.setEvent({1, 0}, {.number = 7});
    EXPECT_EQ(imageOf(dungeon).toHex(' '),
              "40 00 cc c0 00 00 00 09 00 01 00 00 01 00 07 ff 00 00 ff 02 00");
    EXPECT_THAT(refusalOf([&] { written(dungeon, "csv"); }), Mentions("basic-data"));
}

TEST(Image, TheManualsLinesReadEdgesAndEvents)
{
    QRandomGenerator random(17);
    const Dungeon dungeon = withRandomExtras(Dungeon({4, 3}, 2), random, optionsNumbered(7));
    const QString manual = readFile(MEIKYU_SOURCE_DIR "/docs/thin-walls.md");
    const QByteArray listing =
        "10 DEFINT A-Z:MA=&HE000:W=4:H=3:NF=2:EV=MA+48\n20 FOR F=0 TO NF-1:FOR Y=0 TO H-1:FOR X=0 TO W-1\n"
        "30 FOR D=0 TO 3:GOSUB 1000:PRINT E;:NEXT:GOSUB 2000:PRINT N:NEXT:NEXT:NEXT:END\n"
        + manual.section("```basic", 1).section("```", 0, 0).toLatin1();
    QString expected;
    for (int index = 0; index < dungeon.cellCount(); ++index) {
        const Position cell = dungeon.positionOf(index);
        for (const Direction side : allDirections)
            expected += QString::number(int(dungeon.edge(cell.turnedTo(side)))) + ' ';
        expected +=
            QString::number(dungeon.event(cell).number ? *dungeon.event(cell).number : -1) + ' ';
    }
    EXPECT_EQ(QString(runInPcBasic(listing, 0xE000, imageOf(dungeon)).printed.simplified()),
              expected.trimmed());
}

TEST(Example, TheCatacombsCheckCleanAndPlayThroughTheWarpAndOneWayDoor)
{
    const Dungeon dungeon = example("catacombs");
    EXPECT_EQ(dungeon.options(), optionsNumbered(7));
    EXPECT_THAT(problemIds(dungeon), testing::IsEmpty());
    EXPECT_EQ(readFrom(written(dungeon, "project"), "project"), dungeon);
    const Position crown{15, 15};
    EXPECT_TRUE(
        std::ranges::any_of(findRoute(dungeon, dungeon.start(), crown).value(),
                            [](const Link& link) { return link.standing != link.entered; }));
    EXPECT_TRUE(
        std::ranges::any_of(findRoute(dungeon, crown, dungeon.start()).value(),
                            [&](const Link& link) { return isOneWay(dungeon.edge(link.from)); }));
}

TEST(Events, ATargetFollowsACutButGoesWithItsWarp)
{
    Dungeon dungeon = dungeonFrom({"PT.."});
    dungeon.setEvent({}, {.note = "kept", .target = Position{1, 0}});
    const Clip clip = cut(dungeon, 0, Area({1, 0, 1, 1}));
    paste(dungeon, 0, clip, {2, 0});
    paste(dungeon, 0, clip, {3, 0});
    EXPECT_EQ(dungeon.event({}).target, (Position{2, 0}));
    dungeon.setCell({}, Cell());
    EXPECT_EQ(dungeon.event({}), Event{.note = "kept"});
}

} // namespace
} // namespace meikyu
