#include "tests/cli/CliTest.h"

namespace meikyu {
namespace {

TEST_F(Cli, GamePrintsAddressesThatStayPutAsTheDungeonChanges)
{
    const QJsonObject small = json("game floor.meikyu game.t88");
    EXPECT_EQ(small["map"], 0xE000);
    EXPECT_EQ(small["party"], 0xDFFC);
    EXPECT_EQ(small["draw"], 0xDFF9);
    EXPECT_EQ(small["last"], 0xE050);
    EXPECT_FALSE(small.contains("unpack"));

    cli("generate big.meikyu --size 20x20 --floors 12");
    const QJsonObject packed = json("game big.meikyu game.cmt --packed --address E000");
    EXPECT_EQ(packed["unpack"], 0xDFF6);
    EXPECT_EQ(packed["first"], small["first"]);
    EXPECT_THAT(refusal("game big.meikyu game.cmt --address E000"), Mentions("E9FF"));
    EXPECT_THAT(refusal("game big.meikyu game.csv"), Mentions("tape"));
}

TEST_F(Cli, APackedBinIsTheMemoryFromFirstToLast)
{
    const QJsonObject block = json("convert floor.meikyu packed.bin --packed");
    EXPECT_EQ(read("packed.bin").size(), block["last"].toInt() - block["first"].toInt() + 1);
    EXPECT_EQ(read("packed.bin").mid(block["map"].toInt() - block["first"].toInt(), 81), image);
    EXPECT_THAT(refusal("convert floor.meikyu a.bas --packed"), Mentions("can be packed"));
}

TEST_F(Cli, AStarterIsRewrittenUntilItHasBeenEdited)
{
    ASSERT_EQ(cli("game floor.meikyu game.bas").status, 0);
    ASSERT_EQ(cli("game floor.meikyu game.bas --address D000").status, 0);
    const QByteArray edited = read("game.bas").replace("OUCH", "ITAI");
    write("game.bas", edited);
    EXPECT_THAT(refusal("game floor.meikyu game.bas"), Mentions("has been edited"));
    EXPECT_EQ(read("game.bas"), edited);
    EXPECT_TRUE(cli("game floor.meikyu - --to cmt --program game.bas").out.contains("ITAI"));
}

TEST_F(Cli, AGameThatCouldNotRunIsRefused)
{
    cli("game floor.meikyu game.bas");
    EXPECT_THAT(refusal("convert floor.meikyu a.cmt --program game.bas"),
                Mentions("only a game's tape"));
    write("greedy.bas", read("game.bas").replace("CLEAR 300", "CLEAR 25000"));
    EXPECT_THAT(refusal("game floor.meikyu a.cmt --program greedy.bas"),
                Mentions("too little room"));
    EXPECT_THAT(refusal("game floor.meikyu a.cmt --address 0"), Mentions("ROM"));
}

TEST_F(Cli, EveryFormOfAGameCanBeWrittenOverItself)
{
    ASSERT_EQ(cli("generate story.meikyu --story --size 9x9 --floors 1").status, 0);
    for (const QString name : {"game.html", "game.n80", "game.t88"}) {
        ASSERT_EQ(cli("game story.meikyu " + name).status, 0);
        EXPECT_EQ(cli("game story.meikyu " + name).status, 0) << qPrintable(name);
    }
}

} // namespace
} // namespace meikyu
