#include "core/play/Check.h"

#include "tests/support/Dungeons.h"

namespace meikyu {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;

/// Each problem as "id B1 (x,y)".
QStringList problemsOf(const Dungeon& dungeon)
{
    QStringList lines;
    for (const Problem& problem : checkDungeon(dungeon, dungeon.start()).problems)
        lines << problem.check->id + (' ' + placeLabel(problem.place));
    return lines;
}

/// A dungeon with one corridor on each floor, inside walls.
Dungeon corridors(const QStringList& rows)
{
    QList<Floor> floors;
    for (const QString& row : rows) {
        const QString wall(row.size() + 2, 'W');
        floors << floorFrom({wall, 'W' + row + 'W', wall});
    }
    return Dungeon(floors);
}

Dungeon mended(Dungeon dungeon)
{
    for (const Problem& problem : checkDungeon(dungeon, dungeon.start()).problems) {
        if (problem.check->mend != nullptr)
            problem.check->mend(dungeon, problem);
    }
    return dungeon;
}

TEST(Check, CountsWhatTheSampleFloorReaches)
{
    const auto reportWithWallAt = [](Position cell) {
        Dungeon dungeon = sampleFloor();
        dungeon.setCell(cell, Cell::plain(Kind::Wall));
        return checkDungeon(dungeon, {1, 7});
    };
    EXPECT_EQ(reportWithWallAt({0, 0}).reachable, 31);
    EXPECT_THAT(reportWithWallAt({0, 0}).problems, IsEmpty());
    EXPECT_EQ(reportWithWallAt({5, 4}).reachable, 24);
    const Report sealed = reportWithWallAt({2, 3});
    EXPECT_EQ(sealed.reachable, 27);
    ASSERT_EQ(sealed.errorCount(), 1);
    EXPECT_EQ(sealed.problems[0].place.point(), QPoint(3, 5));
}

TEST(Check, TheExampleHasNoProblems)
{
    EXPECT_THAT(problemsOf(example("castle")), IsEmpty());
}

TEST(Check, AStartInAWallIsTheOnlyComplaint)
{
    Dungeon dungeon = corridors({"U.T"});
    dungeon.setStart(Position());
    EXPECT_THAT(problemsOf(dungeon), ElementsAre("start-in-wall B1 (0,0)"));
}

TEST(Check, FindsWhatIsOutOfReach)
{
    EXPECT_THAT(problemsOf(corridors({"UWTWUW..+."})),
                ElementsAre("chest-unreachable B1 (3,1)", "ladder-unreachable B1 (5,1)",
                            "cells-unreachable B1 (7,1)"));
    EXPECT_THAT(problemsOf(corridors({"U..", ".T."})), ElementsAre("floor-unreachable B2 (1,1)"));
    EXPECT_THAT(problemsOf(corridors({"UPT"})), ElementsAre("chest-unreachable B1 (3,1)"));
}

TEST(Check, ATrapIsOneProblemAtItsEntranceUnlessAWarpOrExitLeadsOut)
{
    EXPECT_THAT(problemsOf(corridors({"...<U"})), ElementsAre("no-way-back B1 (3,1)"));
    EXPECT_THAT(problemsOf(corridors({"U>..P"})), IsEmpty());
    EXPECT_THAT(problemsOf(corridors({"U>..D"})), IsEmpty());
    EXPECT_THAT(problemsOf(corridors({"UD", ".."})), Contains("no-way-back B2 (2,1)"));
}

TEST(Check, ArrivingOnAWarpByLadderDoesNotSetItOff)
{
    EXPECT_THAT(problemsOf(corridors({"UD.", "WPT"})), ElementsAre("ladder-unpaired B1 (2,1)"));
}

TEST(Check, FindsAndMendsLadders)
{
    EXPECT_THAT(problemsOf(corridors({"UD", ".W"})), Contains("ladder-into-wall B1 (2,1)"));
    EXPECT_THAT(problemsOf(mended(corridors({"UD", ".W"}))), IsEmpty());
    EXPECT_THAT(problemsOf(mended(corridors({"UD", ".."}))), IsEmpty());
}

TEST(Check, FindsAndMendsTheBorderBlackWallsAndTheAddress)
{
    Dungeon dungeon = dungeonFrom({"WW..W", "WU..W", "WWWWW"});
    for (const int x : {0, 1, 2})
        dungeon.setCell({x, 2}, Cell(Kind::Wall, Colour::Black));
    dungeon.editExports().address = 0xE9FA;
    EXPECT_THAT(problemsOf(dungeon),
                ElementsAre("open-border B1 (2,0)", "black-wall B1 (0,2)", "memory B1 (1,1)"));
    EXPECT_THAT(problemsOf(mended(dungeon)), IsEmpty());
}

TEST(Check, FindsDoorsToNowhereAndWarpsThatStrand)
{
    EXPECT_THAT(problemsOf(corridors({"U+.="})), ElementsAre("door-to-nowhere B1 (4,1)"));
    EXPECT_THAT(problemsOf(corridors({"U.PW."})), Contains("warp-strands B1 (3,1)"));
}

TEST(Check, APartnerLadderNeverReplacesAChest)
{
    EXPECT_THAT(refusalOf([] { mended(corridors({"UD", ".T"})); }), Mentions("B2 (2,1) (Chest)"));
}

} // namespace
} // namespace meikyu
