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

} // namespace
} // namespace meikyu
