#include "core/generate/Generate.h"

#include "core/edit/Losses.h"
#include "core/play/Check.h"
#include "tests/support/Dungeons.h"

#include <QCryptographicHash>

namespace meikyu {
namespace {

testing::AssertionResult hasNoProblems(const Dungeon& dungeon)
{
    const QList<Problem> problems = checkDungeon(dungeon, dungeon.start()).problems;
    if (problems.isEmpty())
        return testing::AssertionSuccess();
    return testing::AssertionFailure()
        << qPrintable(problems.first().text()) << testing::PrintToString(dungeon);
}

Recipe randomRecipe(QRandomGenerator& random)
{
    return {random.generate64(), random.bounded(101), random.bounded(101), random.bounded(101),
            random.bounded(101)};
}

TEST(Generate, HasNoProblemsAtAnySizeOrSeed)
{
    QRandomGenerator random(8);
    forEachPoint(QRect(QPoint(5, 5), QPoint(24, 24)), [&](QPoint sides) {
        for (int trial = 0; trial < 6; ++trial)
            ASSERT_TRUE(hasNoProblems(generateDungeon(
                Dungeon({sides.x(), sides.y()}, 1 + trial % 5, optionsNumbered(trial)),
                randomRecipe(random))));
    });
    EXPECT_TRUE(hasNoProblems(generateDungeon(Dungeon({256, 5}, 2), {})));
    EXPECT_TRUE(hasNoProblems(generateDungeon(Dungeon({255, 256}, 2), {})));
    EXPECT_THAT(refusalOf([] { generateDungeon(Dungeon({4, 9}), {}); }), Mentions("5x5"));
}

TEST(Generate, AFloorMeetsItsNeighboursLadders)
{
    QRandomGenerator random(9);
    for (int trial = 0; trial < 90; ++trial) {
        Dungeon dungeon = example("castle");
        generateFloor(dungeon, trial % 3, randomRecipe(random));
        ASSERT_TRUE(hasNoProblems(dungeon));
        ASSERT_EQ(dungeon.floor((trial + 1) % 3), example("castle").floor((trial + 1) % 3));
    }
}

TEST(Generate, UsesEveryFeatureAndMoreMonstersDeeperDown)
{
    const Dungeon dungeon = generateDungeon(Dungeon({31, 31}, 6), {});
    QString symbols;
    for (const Floor& floor : dungeon.floors())
        symbols += rowsOf(floor).join("");
    for (const char symbol : {'o', 'O', '@', 'P', 'T', 'L', '+', '='})
        EXPECT_TRUE(symbols.contains(symbol)) << symbol;
    const auto monstersOn = [&](int floor) {
        return cellsOn(dungeon, floor, [&](Kind kind) { return dungeon.play().chanceOn(kind) > 0; })
            .size();
    };
    EXPECT_GT(monstersOn(5), 2 * monstersOn(0));
}

TEST(Generate, LowersTheAddressWhereThatMakesItFit)
{
    EXPECT_EQ(Project::fitted(Dungeon({20, 20}, 6)).firstTarget().address, 0xE000);
    EXPECT_EQ(Project::fitted(Dungeon({20, 20}, 20)).firstTarget().address, 0xC600);
}

TEST(Generate, OneSeedGivesOneDungeonOnEveryPlatform)
{
    // Users keep seeds. If this changes on purpose, say so in CHANGELOG.md.
    const QByteArray image = imageOf(generateDungeon(Dungeon({20, 17}, 4), {.seed = 1979}));
    EXPECT_EQ(QCryptographicHash::hash(image, QCryptographicHash::Sha256).toHex().left(16),
              "37213ff27f01f09b");
}

TEST(Generate, LaddersAboveAndBelowThatShareACellMakeNoTrap)
{
    QRandomGenerator random(10);
    for (int trial = 0; trial < 60; ++trial) {
        Dungeon dungeon({9, 7}, 3, optionsNumbered(trial % 2));
        const QPoint shared = randomPoint(random, {2, 2, 5, 3});
        dungeon.setCell({1, 1, 0}, Cell::plain(Kind::LadderUp));
        dungeon.setCell(Position::at(shared, 0), Cell::plain(Kind::LadderDown));
        dungeon.setCell(Position::at(shared, 2), Cell::plain(Kind::LadderUp));
        generateFloor(dungeon, 1, randomRecipe(random));
        ASSERT_TRUE(hasNoProblems(dungeon));
    }
}

TEST(Generate, ALadderThatItGivesAnotherFloorIsNamed)
{
    const Dungeon before({9, 9}, 2);
    Dungeon after = before;
    generateFloor(after, 1, {});
    EXPECT_THAT(laddersChangedBeside(1, before, after),
                testing::ElementsAre(Mentions("Added at B1")));
}

} // namespace
} // namespace meikyu
