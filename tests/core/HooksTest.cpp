#include "core/base/Entries.h"
#include "core/formats/Files.h"
#include "core/formats/Write.h"
#include "core/formats/basic/ProgramCheck.h"
#include "core/formats/basic/ProgramText.h"
#include "core/model/Image.h"
#include "core/pc8001/basic/Detokeniser.h"
#include "core/pc8001/tape/TapeRecords.h"
#include "tests/support/PcBasic.h"
#include "tests/support/StarterRun.h"

#include <QRegularExpression>

namespace meikyu {
namespace {

using testing::AllOf;
using testing::Not;

/// A corridor to walk east along, with an event number for some of its cells by their x.
Dungeon corridor(const QString& cells, const QMap<int, int>& numbers = {})
{
    Dungeon dungeon = dungeonFrom({cells});
    dungeon.setStart(Position{0, 0, 0, Direction::East});
    dungeon.editPlay().chances = {0, 0, 100};
    for (const auto [x, number] : entriesOf(numbers))
        dungeon.setEvent({x, 0}, {.number = std::uint8_t(number)});
    return dungeon;
}

QString played(const Dungeon& dungeon, const QString& lines, const QByteArray& keys)
{
    return runGame(withLines(written(dungeon, "starter"), lines), dungeon, {}, keys);
}

TEST(Starter, AHookRunsAfterTheViewIsDrawnAndCannotDisturbTheMainLoop)
{
    const QString careless =
        R"(5010 PRINT "FIGHT":K$="2":R$="":T$="":W=0:H=0:P=0:K=5:N=1:MA=0:RETURN)";
    EXPECT_THAT(
        played(corridor(".@."), careless, "88"),
        AllOf(Mentions("< 1 0 > B1 EAST FIGHT"), Mentions("AT 2 0 0 1"), Not(Mentions("CHEST"))));
}

TEST(Starter, AChestKnowsItsEventAndMayStayShut)
{
    EXPECT_EQ(played(corridor(".T", {{1, 7}}), R"(4010 PRINT "CHEST";N:OK=0:RETURN)", "828")
                  .count("CHEST 7"),
              2);
}

TEST(Starter, AWarpsNumberFiresBeforeItThrows)
{
    Dungeon dungeon = corridor(".PW.");
    dungeon.setEvent({1, 0}, {.number = 9, .target = Position{3, 0}});
    EXPECT_THAT(played(dungeon, {}, "8"), AllOf(Mentions("EVENT 9 WARP!"), Mentions("AT 3 0 0 1")));
}

TEST(Starter, ALadderAmongDoorsCanBeClimbed)
{
    Dungeon dungeon = readFrom(readFile(dataPath("four-doors.meikyu")), "project");
    dungeon.setStart(Position{3, 3});
    EXPECT_THAT(played(dungeon, {}, "c"), Mentions("AT 3 3 1 0"));
}

TEST(Starter, StirsItsRandomNumbersWhileItWaits)
{
    const QString roll = R"(5010 PRINT "ROLL";RND(1):RETURN)";
    const auto rolledAfter = [&](const QByteArray& keys) {
        return played(corridor(".@"), roll, keys).section("ROLL ", 1).left(6);
    };
    EXPECT_NE(rolledAfter("8"), rolledAfter("xx8"));
}

TEST(Starter, TheFirstReleasesListingStillRunsWithTodaysSetUpLines)
{
    const Dungeon dungeon = corridor("..T");
    const QList<pc8001::TapeFile> tape = pc8001::filesOnTape(
        writtenWith(readFile(dataPath("starter-1.bas")), dungeon, "cmt", {.game = true}));
    EXPECT_THAT(runGame(textFileOf(pc8001::detokenise(tape.first().contents)), dungeon, {}, "88"),
                AllOf(Mentions("A CHEST!"), Mentions("AT 2 0 0 1")));
}

TEST(Starter, InKanaDiffersOnlyInItsStrings)
{
    const auto code = [](bool kana) {
        return QString(written(sampleFloor(), "starter", {.kana = kana}))
            .remove(QRegularExpression(R"("[^"]*"|#\w{4})"));
    };
    EXPECT_EQ(code(true), code(false));
    EXPECT_THAT(written(sampleFloor(), "starter", {.kana = true}),
                AllOf(Mentions("ﾀｶﾗﾊﾞｺ"), Not(Mentions("OUCH"))));
}

QStringList listingsIn(const QString& page)
{
    QStringList listings;
    const QString text = readFile(dataPath("../../" + page));
    for (const auto& match : QRegularExpression("```basic\n([^`]*)```").globalMatch(text))
        listings << match.captured(1);
    return listings;
}

TEST(Manual, TheLockedDoorAndTheMonsterWork)
{
    const QString lines = listingsIn("docs/starter.md").join('\n');
    Dungeon dungeon = corridor("T.=@.", {{0, 1}, {2, 2}});
    dungeon.setStart(Position{1, 0, 0, Direction::East});
    EXPECT_THAT(played(dungeon, lines, "5"),
                AllOf(Mentions("IT IS LOCKED"), Mentions("AT 1 0 0 1")));
    EXPECT_THAT(played(dungeon, lines, "28582"),
                AllOf(Mentions("A KEY!"), Mentions("YOU RUN"), Mentions("AT 3 0 0 1")));
    EXPECT_THAT(played(dungeon, lines, "28581111118"),
                AllOf(Mentions("YOU WIN"), Mentions("AT 4 0 0 1")));
    EXPECT_TRUE(checkProgram(readProgram({withLines(written(dungeon, "starter"), lines).toUtf8()}))
                    .problems.isEmpty());
}

QString printedBy(const QString& listing, const Dungeon& dungeon)
{
    return runInPcBasic(listing.toLatin1(), pc8001::defaultAddress, imageOf(dungeon))
        .printed.simplified();
}

TEST(Manual, TheListingsThatReadTheMapGiveItsCellsAndNeedNoEvents)
{
    Dungeon dungeon({9, 9}, 2, {.thinWalls = true});
    dungeon.setCell({3, 4, 1}, Cell(Kind::Chest, Colour::Green));
    dungeon.setCell({3, 4, 0}, Cell(Kind::Warp, Colour::Red));
    dungeon.editFloor(1).setEdge({3, 4}, Direction::East, Kind::ClosedDoor);
    const QString here = "15 X=3:Y=4:F=1:D=1:W=9:H=9:NF=2:MA=&HE000\n";
    EXPECT_EQ(printedBy(withLines(listingsIn("docs/cell-byte.md").at(0), here + "200 PRINT K;CL"),
                        dungeon),
              "5 4");
    EXPECT_EQ(
        printedBy(withLines(listingsIn("README.ja.md").at(0), here + "200 PRINT K;CL"), dungeon),
        "4 2");

    const QString routines = withLines(listingsIn("docs/thin-walls.md").at(0),
                                       here + "30 GOSUB 1000:GOSUB 2000:PRINT E;N:END");
    EXPECT_EQ(printedBy(routines, dungeon), "14 -1");
}

TEST(Manual, TheListingThatDrawsGoesOnAGamesTape)
{
    const Export job{.dungeon = sampleFloor(),
                     .target = {.format = "cmt", .game = true},
                     .program = Input{listingsIn("docs/game.md").at(0).toUtf8()}};
    EXPECT_THAT(write(job).notes.join('\n'), Not(Mentions("BASIC line")));
}

} // namespace
} // namespace meikyu
