#include "core/play/Playthrough.h"
#include "core/play/Route.h"
#include "core/play/Survey.h"
#include "tests/support/Dungeons.h"

namespace meikyu {
namespace {

const Position facingEast{.facing = Direction::East};

/// Plays a route as a player would.
Playthrough replayed(const Dungeon& dungeon, Position start, const Route& route)
{
    Playthrough game(dungeon, start);
    for (const Link& link : route) {
        while (!link.isClimb() && game.party().facing != link.from.facing)
            game.act(Move::TurnRight);
        const Move walk =
            dungeon.passRule(game.party()) == PassRule::Open ? Move::Open : Move::Forward;
        game.act(link.isClimb() ? Move::Climb : walk);
    }
    return game;
}

TEST(Route, HasTheSampleFloorsKnownLengths)
{
    const auto steps = [](Position to) {
        return findRoute(sampleFloor(), {1, 7}, to).value().size();
    };
    EXPECT_EQ(steps({7, 1}), 12);
    EXPECT_EQ(steps({3, 5}), 8);
    EXPECT_EQ(steps({7, 7}), 10);
    EXPECT_DOUBLE_EQ(
        expectedEncounters(sampleFloor(), findRoute(sampleFloor(), {1, 7}, {3, 5}).value()), 0.55);
}

TEST(Route, ReplaysThroughPlayOnRandomDungeons)
{
    QRandomGenerator random(6);
    int replays = 0;
    for (int trial = 0; trial < 600; ++trial) {
        const Dungeon dungeon =
            withRandomExtras(randomDungeon(random, {9, 7}), random, optionsNumbered(trial));
        const Position from = dungeon.positionOf(random.bounded(dungeon.cellCount()));
        const Position to = dungeon.positionOf(random.bounded(dungeon.cellCount()));
        const std::optional<Route> route = findRoute(dungeon, from, to);
        ASSERT_EQ(route ? route->size() : unreachable, distancesFrom(dungeon, from)[to]);
        if (!route || dungeon.kind(to) == Kind::Warp)
            continue;
        const Playthrough game = replayed(dungeon, from, *route);
        ASSERT_TRUE(game.party().sameCell(to));
        ASSERT_EQ(game.steps(), route->size());
        ++replays;
    }
    EXPECT_GT(replays, 100);
}

TEST(Survey, SearchingBackwardsAgreesWithSearchingForwardsFromEachCell)
{
    QRandomGenerator random(7);
    for (int trial = 0; trial < 600; ++trial) {
        const Dungeon dungeon =
            withRandomExtras(randomDungeon(random, {4, 3}, 4), random, optionsNumbered(trial));
        const Survey survey(dungeon, dungeon.start());
        const auto isGoal = [&](Position cell) {
            return cell.sameCell(dungeon.start())
                || step(dungeon, cell, Move::Climb).outcome == Outcome::Exited;
        };
        forEachCell(
            dungeon, [](Cell cell) { return cell.kind() != Kind::Wall; },
            [&](Position cell) {
                bool escapes = false;
                for (QList<Position> seen{cell}, pending{cell}; !pending.isEmpty() && !escapes;) {
                    const Position from = pending.takeLast();
                    escapes = isGoal(from);
                    forEachLinkFrom(dungeon, from, [&](const Link& link) {
                        QList<Position> ends = link.standing
                                                 ? QList{*link.standing}
                                                 : landingsOn(dungeon, link.entered.floor);
                        for (const Position end : ends.isEmpty() ? QList{link.entered} : ends) {
                            if (const Position next = end.turnedTo(Direction::North);
                                !seen.contains(next)
                                && (!isSolid(dungeon.kind(next)) || isGoal(next))) {
                                seen << next;
                                pending << next;
                            }
                        }
                    });
                }
                ASSERT_EQ(survey.hasWayOut(cell), escapes)
                    << testing::PrintToString(cell) << testing::PrintToString(dungeon);
            });
    }
}

TEST(Route, KnowsWhatLiesBehindFalseWalls)
{
    const CellMap<int> honest = distancesFrom(sampleFloor(), {1, 7}, FalseWalls::Avoided);
    EXPECT_EQ((honest[{7, 1}]), unreachable);
    EXPECT_EQ((honest[{3, 5}]), 8);
}

TEST(Playthrough, AChestOpensOnce)
{
    Playthrough game(dungeonFrom({".T"}), facingEast);
    for (const Move move : {Move::Forward, Move::Back, Move::Forward})
        game.act(move);
    EXPECT_EQ(game.chestsOpened(), 1);
}

TEST(Playthrough, AWarpThrowsThePartyOntoPlainFloor)
{
    Playthrough game(dungeonFrom({"UPWTWo"}), facingEast);
    game.act(Move::Forward);
    EXPECT_EQ(game.party(), facingEast.ahead(5));
}

TEST(Playthrough, EncountersFollowTheProjectsChancesAndSeed)
{
    const auto encounters = [](int seed) {
        Dungeon dungeon = dungeonFrom({".O"});
        dungeon.editPlay() = {{0, 40, 0}, seed};
        Playthrough game(dungeon, facingEast);
        for (int step = 0; step < 1000; ++step)
            game.act(step % 2 == 0 ? Move::Forward : Move::Back);
        return game.encounters();
    };
    EXPECT_NEAR(encounters(1), 200, 35);
    EXPECT_EQ(encounters(1), encounters(1));
    EXPECT_NE(encounters(1), encounters(2));
}

TEST(Playthrough, TheAutomapHoldsOnlyWhatWasSeenAsItSeemed)
{
    Playthrough game(dungeonFrom({".@LT"}), facingEast);
    EXPECT_EQ(game.seen()[1].ground.value().kind(), Kind::Passage);
    EXPECT_EQ(game.seen()[1].sides[int(Direction::East)], WallView::Wall);
    EXPECT_FALSE(game.seen().contains(3));
    game.act(Move::Forward);
    game.act(Move::Forward);
    EXPECT_EQ(game.seen()[3].ground.value().kind(), Kind::Chest);
}

} // namespace
} // namespace meikyu
