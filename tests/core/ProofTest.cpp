#include "tests/support/Dungeons.h"
#include "tests/support/PlainSearch.h"
#include "tests/support/Stories.h"

namespace meikyu {
namespace {

using Verdict = Proof::Verdict;

/// Plays a path by nothing but what `solve` prints of it.
StoryState replayed(const Plot& plot, const Path& path)
{
    StoryState state = StoryState::atStart(plot);
    for (const PathStep& step : path) {
        const proof::Passage& passage = *step.passage;
        QList<int> choices = step.choices;
        const auto branch = [&](const Command& command) {
            const bool isTooPoor = std::ranges::contains(passage.answers, std::pair(&command, 1));
            return command.verb == Verb::Ask ? choices.takeFirst() - 1 : int(isTooPoor);
        };
        const auto land = [&](const QList<Position>& cells) {
            EXPECT_TRUE(step.isLucky() && cells.contains(step.to.turnedTo(Direction::North)));
            return step.to;
        };
        state.party.facing = passage.heading.value_or(Direction::North);
        if (passage.item)
            EXPECT_GT(state.values[plot.variableOfItem(*passage.item)]--, 0);
        else
            takeStep(plot, state, moveOf(passage, plot, state),
                     {branch, [] { return Direction::North; }, land});
        EXPECT_TRUE(choices.isEmpty());
    }
    return state;
}

void expectSame(const Proof& proof, const PlainSearch& plain)
{
    const Plot& plot = proof.plot();
    ASSERT_EQ(proof.verdict(), plain.verdict);
    if (const std::optional<Path>& path = proof.winningPath()) {
        EXPECT_TRUE(replayed(plot, *path).isWon);
        EXPECT_EQ(std::ranges::none_of(*path, &PathStep::isLucky), plain.winsWithoutLuck);
    }
    if (const Path& path = proof.pathToTrap(); proof.verdict() == Verdict::SoftLock) {
        EXPECT_FALSE(plain.canWin(replayed(plot, path)));
        EXPECT_TRUE(plain.canWin(replayed(plot, path.first(path.size() - 1))));
    }
    std::set<int> cells;
    for (int cell = 0; cell < plot.dungeon().cellCount(); ++cell) {
        if (proof.stageOf(plot.dungeon().positionOf(cell)))
            cells.insert(cell);
    }
    EXPECT_EQ(cells, plain.cellsReached);
    std::set<const Script*> scripts;
    for (const proof::Passage& passage : proof.passages().all()) {
        if (proof.isTaken(passage))
            scripts.insert(passage.scripts.begin(), passage.scripts.end());
    }
    EXPECT_EQ(scripts, plain.scriptsRun);
}

/// MEIKYU_PROOF_SEEDS asks for a longer run.
void expectSameOnMany(Dungeon (*make)(QRandomGenerator&), int usualCount)
{
    const int count = std::max(usualCount, qEnvironmentVariableIntValue("MEIKYU_PROOF_SEEDS"));
    std::map<Verdict, int> verdicts;
    for (int seed = 0, compared = 0; compared < count && !testing::Test::HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        QRandomGenerator random(seed);
        const Plot plot(make(random));
        const PlainSearch plain(plot);
        if (plain.verdict == Verdict::Unproved)
            continue;
        expectSame(Proof(plot.dungeon(), {}), plain);
        ++verdicts[plain.verdict];
        ++compared;
    }
    for (const Verdict verdict : {Verdict::Sound, Verdict::NoEnding, Verdict::SoftLock})
        EXPECT_GT(verdicts[verdict], usualCount / 50);
}

TEST(Proof, AgreesWithAPlainSearchOnRandomPuzzles)
{
    expectSameOnMany(randomPuzzle, 1500);
}

TEST(Proof, AgreesWithAPlainSearchOnRandomStories)
{
    expectSameOnMany(
        [](QRandomGenerator& random) {
            Dungeon dungeon = randomStory(random);
            const Spot goal = Spot::of(dungeon.positionOf(random.bounded(dungeon.cellCount())));
            dungeon.setStoryEvent(goal, {.touch = {Command::with(Verb::End, "WON")}});
            return dungeon;
        },
        300);
}

TEST(Proof, GivesTheSamplesTheirVerdicts)
{
    const std::pair<const char*, Verdict> samples[] = {
        {"key-and-door", Verdict::Sound},         {"wall-switch", Verdict::Sound},
        {"colour-order", Verdict::Sound},         {"key-behind-its-door", Verdict::NoEnding},
        {"one-key-two-doors", Verdict::SoftLock}, {"chute-before-key", Verdict::SoftLock},
        {"ten-floors", Verdict::Sound},           {"ten-floors-flawed", Verdict::SoftLock}};
    for (const auto& [name, verdict] : samples) {
        const Proof proof(sampleStory(name), {});
        EXPECT_EQ(proof.verdict(), verdict) << name;
        EXPECT_LT(proof.stateCount(), 20'000) << name;
    }
}

/// The ten floors, with `change` made to each of their events.
Dungeon tenFloorsWith(const std::function<void(StoryEvent&)>& change)
{
    Dungeon dungeon = sampleStory("ten-floors");
    dungeon.forEachStoryEvent([&](Spot spot, StoryEvent event) {
        change(event);
        dungeon.setStoryEvent(spot, event);
    });
    return dungeon;
}

TEST(Proof, ReachesTenFloorsWithLeversThatOnlyOpenAndGatesThatKeepTheirSeals)
{
    const Dungeon dungeon = tenFloorsWith([](StoryEvent& event) {
        if (event.has(Verb::Clear))
            event.enter = event.enter.constFirst().branches[1].script;
        if (event.touch.value(0).verb == Verb::IfHas)
            event.touch = {Command{Verb::Once}.then(
                event.touch + Script{Command::with(Verb::Take, event.touch.constFirst().text)})};
    });
    EXPECT_EQ(Proof(dungeon, {}).verdict(), Verdict::Sound);
}

TEST(Proof, FindsAChutePastTheSealsAmongTenFloors)
{
    Dungeon dungeon = sampleStory("ten-floors");
    setEnter(dungeon, dungeon.start().point(), {Command::go(cellsOn(dungeon, 1, [](Kind kind) {
                                                                return kind == Kind::LadderUp;
                                                            }).first())});
    const Proof proof(dungeon, {});
    EXPECT_NE(proof.verdict(), Verdict::Unproved);
    EXPECT_NE(proof.verdict(), Verdict::Sound);
}

} // namespace
} // namespace meikyu
