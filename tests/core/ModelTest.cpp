#include "core/edit/Paint.h"
#include "core/formats/Files.h"
#include "core/model/Limits.h"
#include "tests/support/Dungeons.h"

namespace meikyu {
namespace {

TEST(Cell, EveryByteSplitsIntoKindMarkAndColour)
{
    for (int byte = 0; byte < 256; ++byte) {
        const Cell cell{std::uint8_t(byte)};
        EXPECT_EQ(int(cell.kind()) * 16 + int(cell.marked()) * 8 + int(cell.colour()), byte);
        EXPECT_EQ(infoOf(cell.kind()).kind, cell.kind());
    }
}

TEST(Kind, OnlyOneWayKindsChangeWhenReversed)
{
    EXPECT_EQ(reversed(Kind::OneWayWallSE), Kind::OneWayWallNW);
    EXPECT_EQ(reversed(Kind::OneWayDoorNW), Kind::OneWayDoorSE);
    EXPECT_EQ(reversed(Kind::Chest), Kind::Chest);
}

TEST(Position, MovesRelativeToItsFacingWithoutTurning)
{
    const Position from{5, 5, 1, Direction::East};
    EXPECT_EQ(from.ahead(3), (Position{8, 5, 1, Direction::East}));
    EXPECT_EQ(from.back(), from.west());
    EXPECT_EQ(from.left(), from.north());
    EXPECT_EQ(from.right(2), from.south(2));
    EXPECT_EQ(from.east().point(), QPoint(6, 5));
    EXPECT_EQ(from.up().floor, 0);
    EXPECT_EQ(from.down().floor, 2);
    EXPECT_EQ(from.turnedLeft().facing, Direction::North);
    EXPECT_EQ(from.turnedRight().turnedRight(), from.turnedBack());
}

TEST(Dungeon, ChangingACopyCopiesOnlyThatFloor)
{
    const Dungeon original = example("castle");
    Dungeon copy = original;
    copy.setCell({1, 2, 1}, Cell::plain(Kind::Warp));
    EXPECT_NE(copy, original);
    EXPECT_TRUE(copy.floor(0).cells().isSharedWith(original.floor(0).cells()));
}

TEST(Dungeon, StartsAtTheUpLadderThenTheDownLadderThenAnOpenCell)
{
    EXPECT_EQ(dungeonFrom({"W.DU"}).start(), (Position{3, 0, 0, Direction::West}));
    EXPECT_EQ(dungeonFrom({"W.D."}).start(), (Position{2, 0, 0, Direction::East}));
    EXPECT_EQ(dungeonFrom({"WL", "WT"}).start(), (Position{1, 1, 0, Direction::North}));
}

TEST(Dungeon, RefusesSizesPastTheLimitsByName)
{
    EXPECT_THAT(refusalOf([] { checkLimits(257, 1, 1); }), Mentions("256"));
    EXPECT_THAT(refusalOf([] { checkLimits(1, 1, 256); }), Mentions("255"));
    EXPECT_THAT(refusalOf([] { checkLimits(256, 256, 65); }), Mentions("4194304"));
    EXPECT_EQ(Dungeon({256, 256}, 64).cellCount(), maxCells);
}

TEST(Dungeon, TheExampleUsesEveryKind)
{
    QSet<int> kinds;
    for (const char byte : imageOf(example("castle")))
        kinds << quint8(byte) / 16;
    EXPECT_EQ(kinds.size(), kindCount);
}

TEST(Image, TwentyNineByNineFloorsAre1620Bytes)
{
    EXPECT_EQ(imageOf(Dungeon({9, 9}, 20)).size(), 1620);
}

TEST(Layout, ClassicGivesTheArticlesBytesAndSaysWhatItFolded)
{
    const Output output = write(sampleFloor(), {.layout = Layout::classic()});
    EXPECT_EQ(output.bytes, readFile(dataPath("floor.classic.bin")));
    EXPECT_THAT(output.notes, testing::Contains("Chest written as Passage: 2"));
}

TEST(Layout, ClassicFoldsDoorsAndOneWayWallsAndRefusesOtherCodes)
{
    Dungeon dungeon = dungeonFrom({"+)(><"});
    dungeon.setCell({}, Cell(Kind::SwingDoor, Colour::Red, true));
    EXPECT_EQ(imageOf(dungeon, Layout::classic()).toHex(), "e2e7e7c7c7");
    EXPECT_THAT(refusalOf([] { dungeonFromImage("\x10\x50", {{2, 1}, Layout::classic()}); }),
                Mentions("50h at offset 1"));
}

TEST(Layout, SequentialRenumbersAndComesBack)
{
    Dungeon dungeon = dungeonFrom({".oO@PLW=TUD+><)("});
    const QByteArray image = imageOf(dungeon, Layout::sequential());
    for (int code = 0; code < kindCount; ++code)
        EXPECT_EQ(quint8(image[code]) / 16, code);
    EXPECT_EQ(dungeonFromImage(image, {{16, 1}, Layout::sequential()}).floors(), dungeon.floors());
}

TEST(Address, IsReadAsPeopleWriteIt)
{
    for (const char* text : {"E000", "e000", "&HE000", "0xE000", "0E000h", "$E000", " Ｅ０００"})
        EXPECT_EQ(pc8001::parseAddress(text), 0xE000) << text;
    EXPECT_THAT(refusalOf([] { pc8001::parseAddress("57344"); }), Mentions("hex"));
}

TEST(Paint, LinesJoinTheirEndsWithoutDiagonalGaps)
{
    QRandomGenerator random(1);
    for (int trial = 0; trial < 200; ++trial) {
        const QPoint from = randomPoint(random, {-20, -20, 40, 40});
        const QPoint to = randomPoint(random, {-20, -20, 40, 40});
        const QList<QPoint> line = lineBetween(from, to);
        ASSERT_EQ(line.first(), from);
        ASSERT_EQ(line.last(), to);
        for (qsizetype index = 1; index < line.size(); ++index)
            ASSERT_EQ((line[index] - line[index - 1]).manhattanLength(), 1);
    }
}

} // namespace
} // namespace meikyu
