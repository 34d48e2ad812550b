#include "tests/cli/CliTest.h"

#include <QXmlStreamReader>

namespace meikyu {
namespace {

TEST_F(Cli, ConvertsToAProjectAndBack)
{
    ASSERT_EQ(cli("convert floor.bin 迷宮.MEIKYU --size 9x9").status, 0);
    ASSERT_EQ(cli("convert 迷宮.MEIKYU back.bin").status, 0);
    EXPECT_EQ(read("back.bin"), image);
}

TEST_F(Cli, ReadsAndWritesStandardStreams)
{
    const Ran ran = cli("convert - - --from bin --to bin --size 9x9 --layout classic", image);
    EXPECT_EQ(ran.out, readFile(dataPath("floor.classic.bin")));
    EXPECT_THAT(ran.err, Mentions("Ladder up written as Passage: 1"));
}

TEST_F(Cli, FlagsOverrideTheProjectsSettings)
{
    cli("convert floor.meikyu low.meikyu --address D000 --first-line 500");
    EXPECT_THAT(cli("convert low.meikyu - --to basic").out, Mentions("510 CLEAR300,&HCFFF"));
    EXPECT_THAT(cli("convert low.meikyu - --to basic --address C000 --line-step 1").out,
                Mentions("501 CLEAR300,&HBFFF"));
}

TEST_F(Cli, WritesOneFloor)
{
    write("two.bin", QByteArray(81, 0) + image);
    EXPECT_EQ(cli("convert two.bin - --to bin --size 9x9 --floor 2").out, image);
    EXPECT_THAT(refusal("convert two.bin x.bin --size 9x9 --floor 3"), Mentions("1 to 2"));
}

TEST_F(Cli, InfoGivesTheSize)
{
    const QJsonObject info = json("info floor.meikyu");
    EXPECT_EQ(info["width"], 9);
    EXPECT_EQ(info["floors"], 1);
    EXPECT_EQ(info["bytes"], 81);
    EXPECT_THAT(cli("info floor.meikyu").out, Mentions("E000h-E050h"));
}

TEST_F(Cli, ViewDrawsWellFormedSvgThatDependsOnTheFacing)
{
    const QByteArray north = cli("view floor.meikyu - --at 1,7 --facing north").out;
    QXmlStreamReader xml(north);
    while (!xml.atEnd())
        xml.readNext();
    EXPECT_FALSE(xml.hasError());
    EXPECT_GT(north.count("<polygon"), 10);
    EXPECT_NE(north, cli("view floor.meikyu - --at 1,7 --facing east").out);
    EXPECT_THAT(refusal("view floor.meikyu v.svg --at 9,0"), Mentions("outside"));
}

TEST_F(Cli, HelpAndVersionAreUseful)
{
    EXPECT_THAT(cli("--help").out, testing::AllOf(Mentions("convert"), Mentions("basic-hex")));
    EXPECT_THAT(cli("convert --help").out, Mentions("--address"));
    EXPECT_THAT(cli("--version").out, Mentions(MEIKYU_VERSION));
}

TEST_F(Cli, RefusalsNameTheFileLineAndCause)
{
    write("cut.meikyu", "{\n\"format\": \"meikyu\",\n\"wid");
    EXPECT_THAT(refusal("info cut.meikyu"), Mentions("cut.meikyu:3: "));
    EXPECT_THAT(refusal("info missing.meikyu"), Mentions("missing.meikyu: Cannot read"));
    EXPECT_THAT(refusal("convert floor.bin x.bin --size 8x8"), Mentions("81 bytes"));
    EXPECT_THAT(refusal("convert floor.meikyu x.png"), Mentions("--to"));
    EXPECT_THAT(refusal("convert floor.meikyu"), Mentions("Usage"));
    EXPECT_THAT(refusal("info floor.meikyu --wide"), Mentions("wide"));
}

} // namespace
} // namespace meikyu
