#include "core/play/Check.h"

#include "core/formats/Files.h"
#include "core/formats/ProjectCheck.h"
#include "tests/support/Dungeons.h"

namespace meikyu {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;

/// Each problem as "id B1 (x,y)".
QStringList problemsOf(const Project& project)
{
    QStringList lines;
    for (const Problem& problem : checkProject(project, project.dungeon.start()).problems)
        lines << problem.check->id + (' ' + placeLabel(problem.place));
    return lines;
}

QStringList problemsOf(const Dungeon& dungeon)
{
    return problemsOf(Project{dungeon});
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

Project mended(Project project)
{
    for (const Problem& problem : checkProject(project, project.dungeon.start()).problems) {
        if (problem.check->remedy != nullptr)
            mend(project, problem);
    }
    return project;
}

Project mended(const Dungeon& dungeon)
{
    return mended(Project{dungeon});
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
    ASSERT_EQ(sealed.count(Severity::Error), 1);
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
    EXPECT_THAT(problemsOf(corridors({"U.PT"})), ElementsAre("chest-unreachable B1 (4,1)"));
}

TEST(Check, ATrapIsOneProblemAtItsEntranceUnlessAWarpOrExitLeadsOut)
{
    EXPECT_THAT(problemsOf(corridors({"...<U"})), ElementsAre("no-way-back B1 (3,1)"));
    EXPECT_THAT(problemsOf(corridors({"U.>..P"})), IsEmpty());
    EXPECT_THAT(problemsOf(corridors({"U>..D"})), IsEmpty());
    EXPECT_THAT(problemsOf(corridors({"UD", ".."})), Contains("no-way-back B2 (2,1)"));
}

TEST(Check, ArrivingOnAWarpByLadderDoesNotSetItOff)
{
    EXPECT_THAT(problemsOf(corridors({"UD.", "WPD"})), ElementsAre("ladder-unpaired B1 (2,1)"));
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
    const Project project{dungeon, {{.address = 0xE9FA}}};
    EXPECT_THAT(problemsOf(project),
                ElementsAre("open-border B1 (2,0)", "black-wall B1 (0,2)", "memory B1 (1,1)"));
    EXPECT_THAT(problemsOf(mended(project)), IsEmpty());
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

TEST(Check, ARandomWarpIsAWayOutOnlyIfItCanLandWhereThereIsOne)
{
    EXPECT_THAT(problemsOf(corridors({"UPW.."})), Contains("no-way-back B1 (2,1)"));
    EXPECT_THAT(problemsOf(corridors({"U>..P"})), Contains("no-way-back B1 (3,1)"));
    EXPECT_THAT(problemsOf(projectFrom(readFile(dataPath("warp-trap.meikyu")))),
                Contains("no-way-back B2 (1,1)"));
}

TEST(Check, AWarpStrandsIfOnlyItLeadsToATrap)
{
    // The landing beyond the wall can warp back, but can also walk into a pocket that it cannot
    // leave.
    EXPECT_THAT(problemsOf(corridors({"U.PWP.>T"})), Contains("warp-strands B1 (3,1)"));
    EXPECT_THAT(problemsOf(corridors({"U.PWP.+T"})),
                testing::Not(Contains("warp-strands B1 (3,1)")));
}

TEST(Check, WarnsOfMemoryExactlyWhereTheExportIsRefused)
{
    const Dungeon dungeon = example("castle");
    for (const char* format : {"basic", "basic-hex", "cmt", "starter"}) {
        for (const int address : {0x1000, 0x8300, 0x8800, 0x9400, 0xE000, 0xE700, 0xE900}) {
            for (const bool extras : {false, true}) {
                const Target target{
                    .format = format, .address = address, .packed = extras, .game = extras};
                const QList<Problem> problems =
                    checkProject({dungeon, {target}}, dungeon.start()).problems;
                EXPECT_EQ(problems.isEmpty() ? "(no error)" : problems.first().message(),
                          refusalOf([&] { write(dungeon, target); }));
            }
        }
    }
}

TEST(Check, MovesOnlyTheTargetsThatDoNotFit)
{
    const Project project{
        sampleFloor(),
        {{.path = "/a.bin", .address = 0x1000}, {.path = "/b.bin", .address = 0xC000}}};
    EXPECT_THAT(checkProject(project, {1, 7}).problems.at(0).message(),
                Mentions("a.bin: At 1000h the map would lie in ROM"));
    EXPECT_EQ(mended(project).targets[0].address, 0xE500);
    EXPECT_EQ(mended(project).targets[1].address, 0xC000);
}

TEST(Check, ListsTheFirstProblemsOfEachKindAndCountsTheRest)
{
    Floor board({41, 41}, Cell::plain(Kind::Wall));
    forEachPoint(QRect(0, 0, 20, 20), [&](QPoint point) {
        board.set(point * 2 + QPoint(1, 1), Cell::plain(Kind::Chest));
    });
    const Report report = checkDungeon(Dungeon(QList<Floor>{board}), {1, 1});
    EXPECT_EQ(report.problems.size(), Findings::mostListed);
    EXPECT_EQ(report.count(Severity::Error), 399);
    EXPECT_THAT(report.unlisted.at(0).text(), Mentions("199 more"));
}

} // namespace
} // namespace meikyu
