#include "tests/support/Dungeons.h"
#include "tests/support/PlainSearch.h"
#include "tests/support/Stories.h"

namespace meikyu {
namespace {

using namespace engine;

/// Tries every way in which luck could settle a step, given the player's answers.
QList<StoryState> outcomesOf(const Plot& plot, const StoryState& from, Move move,
                             const QList<int>& answers)
{
    QList<StoryState> outcomes;
    forEachLuck([&](const auto& draw) {
        int asked = 0;
        StoryState state = from;
        takeStep(plot, state, move,
                 {[&](const Command& command) {
                      return command.verb == Verb::Pay
                               ? draw(2)
                               : std::min(answers.value(asked++), int(command.branches.size()) - 1);
                  },
                  [&] { return Direction(draw(4)); },
                  [&](const QList<Position>& cells) { return cells[draw(cells.size())]; }});
        if (asked == answers.size())
            outcomes << state;
    });
    return outcomes;
}

/// Makes a move on the engine, answering at random, and gives the answers.
QList<int> play(Session& session, char key, QRandomGenerator& random)
{
    QList<int> answers;
    session.press({&key, 1});
    for (pressOn(session); session.mode() == ModeAsk; pressOn(session)) {
        answers << random.bounded(int(textOn(session).count("CHOICE")));
        session.press(QByteArray::number(answers.last() + 1));
    }
    return answers;
}

TEST(StoryRules, RandomStoriesGoAlikeInTheRulesAndOnTheEngine)
{
    constexpr std::pair<char, Move> keys[] = {
        {'8', Move::Forward}, {'8', Move::Forward},  {'5', Move::Open},      {'5', Move::Open},
        {'2', Move::Back},    {'4', Move::TurnLeft}, {'6', Move::TurnRight}, {'C', Move::Climb}};
    int changes = 0;
    for (int seed = 0; seed < 60; ++seed) {
        QRandomGenerator random(seed);
        const Plot plot(randomStory(random));
        Session session = begun(plot.dungeon());
        StoryState state = StoryState::atStart(plot);
        for (int count = 0; count < 40 && !state.isWon; ++count) {
            const auto [key, move] = keys[random.bounded(8)];
            const QList<StoryState> outcomes =
                outcomesOf(plot, state, move, play(session, key, random));
            const StoryState before = std::exchange(state, session.storyState(plot));
            ASSERT_TRUE(outcomes.contains(state))
                << "seed " << seed << ", step " << count << ", key " << key;
            changes += int(before.values != state.values);
        }
    }
    EXPECT_GT(changes, 50);
}

/// A corridor that runs east from the start, and the state after some moves along it.
struct Corridor {
    Dungeon dungeon = dungeonFrom({"...="});

    StoryState after(const QList<Move>& moves)
    {
        dungeon.setStart(Position{0, 0, 0, Direction::East});
        const Plot plot(dungeon);
        StoryState state = StoryState::atStart(plot);
        for (const Move move : moves)
            takeStep(plot, state, move, {});
        return state;
    }
};

TEST(StoryRules, OnceIsSpentOnlyByReachingItsEnd)
{
    Corridor corridor;
    const Command guard = Command::with(Verb::IfFlag, "seen")
                              .then({}, {Command::with(Verb::Set, "seen"), {Verb::Stop}});
    corridor.dungeon.setStoryEvent({0, {1, 0}},
                                   {.touch = {Command{Verb::Once}.then({guard}, {{Verb::Stop}})}});
    EXPECT_EQ(corridor.after({Move::Forward}).party.x, 0);
    EXPECT_EQ(corridor.after({Move::Forward, Move::Forward}).party.x, 1);
    EXPECT_EQ(corridor.after({Move::Forward, Move::Forward, Move::Back, Move::Forward}).party.x, 0);
}

TEST(StoryRules, AClosedDoorHaltsAPlainStepBeforeItsScript)
{
    Corridor corridor;
    corridor.dungeon.setStoryEvent({0, {3, 0}}, {.touch = {Command::with(Verb::Set, "touched")}});
    EXPECT_FALSE(corridor.after(QList<Move>(3, Move::Forward)).values[0]);
    const StoryState opened = corridor.after({Move::Forward, Move::Forward, Move::Open});
    EXPECT_TRUE(opened.values[0]);
    EXPECT_EQ(opened.party.x, 3);
}

TEST(StoryRules, AKindIsReadAfterItsScriptAndArrivingRunsNothing)
{
    Corridor corridor;
    corridor.dungeon.setCell({1, 0}, Cell::plain(Kind::Wall));
    corridor.dungeon.setStoryEvent({0, {1, 0}}, {{Command::with(Verb::Set, "open")},
                                                 {Command::go({2, 0})},
                                                 Becomes{Kind::Passage, "open"}});
    setEnter(corridor.dungeon, {2, 0}, {Command::with(Verb::End, "WON")});
    const StoryState state = corridor.after({Move::Forward});
    EXPECT_EQ(state.party, (Position{2, 0, 0, Direction::East}));
    EXPECT_FALSE(state.isWon);
}

} // namespace
} // namespace meikyu
