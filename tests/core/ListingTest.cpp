#include "core/pc8001/basic/Lexer.h"
#include "tests/support/Dungeons.h"
#include "tests/support/PcBasic.h"

namespace meikyu {
namespace {

BasicRun load(const Dungeon& dungeon, const QByteArray& listing,
              int address = pc8001::defaultAddress)
{
    return runInPcBasic(listing, address, QByteArray(imageSize(dungeon), '\xAA'));
}

QString refusalAt(int address, const Dungeon& dungeon, const QString& format)
{
    return refusalOf([&] { written(dungeon, format, {.address = address}); });
}

class Loader : public testing::TestWithParam<const char*> {};
INSTANTIATE_TEST_SUITE_P(Both, Loader, testing::Values("basic", "basic-hex"));

TEST_P(Loader, PokesTheImageOfRandomOblongDungeons)
{
    QRandomGenerator random(3);
    int trial = 0;
    for (const QSize largest :
         {QSize(1, 1), QSize(12, 20), QSize(40, 5), QSize(256, 2), QSize(3, 90)}) {
        const Dungeon dungeon = withRandomExtras(randomDungeon(random, largest), random,
                                                 optionsNumbered(std::array{5, 0, 1, 0, 4}[trial]));
        const Target target{.address = 0xD000 + random.bounded(999),
                            .layout = Layout::builtIn()[trial++ % 3],
                            .firstLine = 1 + random.bounded(60000),
                            .lineStep = 1 + random.bounded(9)};
        const BasicRun run = load(dungeon, written(dungeon, GetParam(), target), target.address);
        EXPECT_EQ(run.printed, "");
        EXPECT_EQ(run.memory, imageOf(dungeon, target.layout));
    }
}

TEST_P(Loader, IsRefusedWithAnAddressThatFits)
{
    const Dungeon dungeon({20, 20}, 7);
    EXPECT_THAT(refusalAt(0xE000, dungeon, GetParam()),
                testing::AllOf(Mentions("E9FF"), Mentions("DB00")));
    EXPECT_THAT(refusalAt(0x5000, dungeon, GetParam()),
                testing::AllOf(Mentions("ROM"), Mentions("DB00")));
    EXPECT_THAT(refusalAt(0x9000, dungeon, GetParam()),
                testing::AllOf(Mentions("too little room"), Mentions("DB00")));
    EXPECT_EQ(refusalAt(0xDB00, dungeon, GetParam()), "(no error)");
    EXPECT_EQ(refusalAt(0xDF00, dungeon, GetParam()), "(no error)");
    EXPECT_THAT(refusalAt(0xB000, Dungeon({20, 20}, 30), GetParam()), Mentions("No address fits"));
}

TEST(Listing, TheHexLoaderNamesAMistypedLine)
{
    const QByteArray listing = written(sampleFloor(), "basic-hex");
    ASSERT_TRUE(listing.contains("1070 DATAC720E610"));
    EXPECT_EQ(load(sampleFloor(), QByteArray(listing).replace("C720E610", "C7E62010")).printed,
              "CHECKSUM ERROR IN 1070");
}

TEST(Listing, StaysUnder80ColumnsAtAnyWidth)
{
    for (int width = 1; width <= 256; ++width) {
        Dungeon dungeon(QList<Floor>(3, Floor({width, 1}, Cell(0xFF))));

        for (const char* format : {"basic", "basic-hex", "basic-data"}) {
            for (const QByteArray& line :
                 written(dungeon, format, {.firstLine = 60000}).chopped(1).split('\n')) {
                ASSERT_TRUE(line.endsWith('\r'));
                ASSERT_LT(line.size() - 1, 80) << line.constData();
            }
        }
    }
}

TEST(Listing, DataAloneHasNoMemoryLimitButStopsAtLine65529)
{
    Dungeon dungeon({9, 9});
    EXPECT_EQ(refusalAt(0xFFFF, dungeon, "basic-data"), "(no error)");
    EXPECT_TRUE(written(dungeon, "basic-data", {.firstLine = 65439}).contains("65529 DATA"));
    EXPECT_THAT(refusalOf([&] { written(dungeon, "basic-data", {.firstLine = 65440}); }),
                Mentions("65529"));
}

TEST(Listing, DropsOnlySpacesThatLeaveTheTokensAlone)
{
    EXPECT_EQ(pc8001::withoutSpareSpaces("FOR X = 1 TO 9: PRINT \"A B\""),
              "FORX=1TO9:PRINT\"A B\"");
    EXPECT_EQ(pc8001::withoutSpareSpaces("C=DT AND 15"), "C=DT AND15");
    EXPECT_EQ(pc8001::withoutSpareSpaces("C=&HE0 AND X"), "C=&HE0 ANDX");
}

} // namespace
} // namespace meikyu
