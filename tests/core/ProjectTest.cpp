#include "core/formats/Files.h"
#include "tests/support/Dungeons.h"

namespace meikyu {
namespace {

QString refusalOfEdited(const char* before, const char* after)
{
    return refusalOf(
        [&] { readFrom(written(sampleFloor(), "project").replace(before, after), "project"); });
}

TEST(Project, AllByteValuesSurvive)
{
    QByteArray image;
    for (int byte = 0; byte < 256; ++byte)
        image += char(byte);
    const Dungeon dungeon = readFrom(image, "bin", {.size = QSize(32, 4)});
    EXPECT_EQ(written(readFrom(written(dungeon, "project"), "project"), "bin"), image);
}

TEST(Project, RandomDungeonsSurviveWithTheirSettings)
{
    QRandomGenerator random(2);
    for (int trial = 0; trial < 50; ++trial) {
        Dungeon dungeon = randomDungeon(random, {30, 30});
        dungeon.editFloor(0).setName("地下 \"1\"\n\\");
        dungeon.setStart(dungeon.positionOf(random.bounded(dungeon.cellCount())).turnedRight());
        dungeon.editExports() = {.format = "basic-hex",
                                 .address = random.bounded(0x10000),
                                 .layout = Layout::builtIn()[trial % 3],
                                 .onlyFloor = 0,
                                 .firstLine = trial,
                                 .lineStep = 3};
        ASSERT_EQ(readFrom(written(dungeon, "project"), "project"), dungeon);
    }
}

TEST(Project, TheExportPathMovesWithTheProject)
{
    Dungeon dungeon = sampleFloor();
    dungeon.editExports().path = "/games/maze/out/map.bin";
    const QByteArray bytes =
        writeDungeon(dungeon, projectFormat(), {.path = "/games/maze/a.meikyu"}).bytes;
    EXPECT_FALSE(bytes.contains("games"));
    EXPECT_EQ(readDungeon({bytes, "/moved/a.meikyu"}).dungeon.exports().path, "/moved/out/map.bin");
}

TEST(Project, OpensAsAWindowsEditorSavesIt)
{
    EXPECT_EQ(readFrom("\xEF\xBB\xBF" + written(sampleFloor(), "project").replace("\n", "\r\n"),
                       "project"),
              sampleFloor());
}

TEST(Project, EveryCutOffFileIsRefused)
{
    const QByteArray whole = written(sampleFloor(), "project").trimmed();
    for (qsizetype length = 0; length < whole.size(); ++length)
        ASSERT_THAT(refusalOf([&] { readFrom(whole.left(length), "project"); }),
                    Mentions("cut off"));
}

TEST(Project, DamageIsNamedWithItsPlace)
{
    EXPECT_THAT(refusalOfEdited("\"version\": 1", "\"version\": 2"), Mentions("newer Meikyu"));
    EXPECT_THAT(refusalOfEdited("\"meikyu\"", "\"map\""), Mentions("not a Meikyu project"));
    EXPECT_THAT(refusalOfEdited("WO=oW", "W?=oW"), Mentions("floors[0].rows[3]: \"?\" at x=1"));
    EXPECT_THAT(refusalOfEdited("WO=oW", "W=oW"), Mentions("rows[3]: a row needs 2 groups of 9"));
    EXPECT_THAT(refusalOfEdited("\"height\": 9", "\"height\": 8"), Mentions("9 rows instead of 8"));
    EXPECT_THAT(refusalOfEdited("\"width\": 9", "\"width\": 1e99"), Mentions("1 to 256"));
}

TEST(Bin, ALengthThatDoesNotFitIsRefused)
{
    EXPECT_THAT(refusalOf([] { readFrom(QByteArray(80, 0), "bin", {.size = QSize(9, 9)}); }),
                Mentions("80 bytes"));
    EXPECT_THAT(refusalOf([] { readFrom(QByteArray(81, 0), "bin"); }), Mentions("--size"));
}

TEST(Project, Version1OpensWithEveryMember)
{
    const Dungeon dungeon =
        readDungeon({readFile(dataPath("version-1.meikyu")), "/maps/a.meikyu"}).dungeon;
    EXPECT_EQ(imagePart(dungeon, 0, 4).toHex(), "b03a57f0");
    EXPECT_EQ(dungeon.edge({1, 0, 0, Direction::West}), Kind::ClosedDoor);
    EXPECT_EQ(dungeon.floor(1).name(), "地下二階");
    EXPECT_EQ(dungeon.options(), optionsNumbered(7));
    EXPECT_EQ(dungeon.event({}), (Event{7, "note", Position{1, 0, 1}}));
    EXPECT_EQ(dungeon.start(), (Position{1, 0, 1, Direction::West}));
    EXPECT_EQ(dungeon.play(), (PlaySettings{{1, 2, 3}, 4}));
    const Layout custom = Layout::custom("FEDCBA9876543210", " oO@PTUDL>+)#<=(");
    const ExportSettings exports{"t88", "/maps/out/a.t88", 0xD000,      custom, custom, 1,   100,
                                 5,     "/maps/game.bas",  "Shift_JIS", "MAZE", true,   true};
    EXPECT_EQ(dungeon.exports(), exports);
}

} // namespace
} // namespace meikyu
