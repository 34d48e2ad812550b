#include "core/game/Pilot.h"
#include "core/play/proof/Proof.h"
#include "tests/support/Dungeons.h"
#include "tests/support/Stories.h"
#include "tests/z80/Libz80ex.h"

namespace meikyu {
namespace {

using namespace engine;

/// Plays the winning path key by key, on libz80ex.
void expectWinOnLibz80ex(Dungeon dungeon)
{
    dungeon.editPlay().chances = {};
    dungeon.editStory().heroes = {{"STRONG", {maxFigure, maxFigure, maxFigure}}};
    const Proof proof(dungeon, {});
    Session session(gameBlockOf(dungeon), libz80exRunner());
    session.stopWatching();
    session.begin();
    for (const PathStep& step : proof.winningPath().value()) {
        Pilot pilot(proof.plot(), step);
        while (const std::optional<char> key = pilot.nextKey(session))
            session.press({&*key, 1});
        ASSERT_TRUE(session.party().sameCell(step.to));
    }
    EXPECT_EQ(session.mode(), ModeWon);
}

TEST(WinningPath, OfTheExampleReachesItsEndingOnLibz80ex)
{
    expectWinOnLibz80ex(example("bell"));
}

TEST(WinningPath, OfTenFloorsReachesItsEndingOnLibz80ex)
{
    expectWinOnLibz80ex(sampleStory("ten-floors"));
}

} // namespace
} // namespace meikyu
