#include "tests/cli/CliTest.h"

namespace meikyu {
namespace {

TEST_F(Cli, CheckFailsABuildOnlyForErrors)
{
    EXPECT_EQ(cli("check floor.meikyu --start 1,7").status, 0);
    EXPECT_EQ(json("check floor.meikyu --start 1,7")["reachable"], 31);

    write("sealed.bin", QByteArray(image).replace('\xE6', '\xC6'));
    EXPECT_EQ(cli("check sealed.bin --size 9x9").status, 1);
    const QJsonValue problem = json("check sealed.bin --size 9x9")["problems"].toArray().at(0);
    EXPECT_EQ(problem["id"], "chest-unreachable");
    EXPECT_EQ(problem["severity"], "error");
    EXPECT_EQ(problem["floor"], 1);
    EXPECT_EQ(problem["y"], 5);
}

TEST_F(Cli, RouteGivesTheStepsOrFails)
{
    EXPECT_EQ(json("route floor.meikyu 1,7 7,1,1")["steps"], 12);
    EXPECT_THAT(cli("route floor.meikyu 1,7 7,1").out,
                Mentions("east 4, north 4, east 2, north 2"));
    EXPECT_EQ(cli("route floor.meikyu 1,7 0,0").status, 1);
}

TEST_F(Cli, GenerateMakesADungeonThatChecksClean)
{
    ASSERT_EQ(cli("generate new.meikyu --size 20x14 --floors 12 --seed 5").status, 0);
    EXPECT_TRUE(json("check new.meikyu")["problems"].toArray().isEmpty());
    EXPECT_EQ(json("info new.meikyu")["bytes"], 3360);
    EXPECT_THAT(refusal("generate new.meikyu"), Mentions("--size"));
}

TEST_F(Cli, CheckCountsTheProblemsThatItDoesNotList)
{
    write("doors.bin", QByteArray("\xE7\xC7").repeated(128) + QByteArray(256, '\xC7')
                           + QByteArray("\xE7\xC7").repeated(128));
    EXPECT_EQ(json("check doors.bin --size 256x3").value("unlisted")["door-to-nowhere"], 56);
}

TEST_F(Cli, ChecksAProgramByItsLines)
{
    write("game.bas", "10 PRINT 1\n20 GOTO 30\n");
    const QJsonObject problem =
        json("check floor.meikyu --program game.bas")["problems"][0].toObject();
    EXPECT_EQ(problem["id"], "missing-line");
    EXPECT_EQ(problem["line"], 20);
    EXPECT_EQ(cli("check floor.meikyu --program game.bas").status, 1);
    EXPECT_THAT(refusal("check floor.meikyu --program none.bas"), Mentions("none.bas"));
}

} // namespace
} // namespace meikyu
