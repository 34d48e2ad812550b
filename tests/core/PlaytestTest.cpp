#include "core/game/Playtest.h"

#include "core/game/GenerateStory.h"
#include "core/generate/Generate.h"
#include "core/model/story/Outline.h"
#include "core/play/Check.h"
#include "tests/support/Dungeons.h"
#include "tests/support/Stories.h"

#include <QRegularExpression>

namespace meikyu {
namespace {

using namespace engine;

QStringList problemsOf(const Dungeon& dungeon)
{
    QStringList lines;
    for (const Problem& problem : checkDungeon(dungeon, dungeon.start()).problems)
        lines << problem.check->id + (": " + problem.text());
    return lines;
}

TEST(StoryChecks, NameTheStepThatTrapsAndWhatBlocksTheWay)
{
    using testing::AllOf, testing::Contains, testing::ElementsAre;
    EXPECT_THAT(problemsOf(sampleStory("one-key-two-doors")),
                ElementsAre(AllOf(Mentions("soft-lock: B1 (3,2)"),
                                  Mentions("Opening this door spends the last KEY"))));
    EXPECT_THAT(problemsOf(sampleStory("chute-before-key")),
                ElementsAre(AllOf(Mentions("takes the party to B2"), Mentions("needs KEY"))));
    EXPECT_THAT(problemsOf(sampleStory("key-behind-its-door")),
                Contains(AllOf(Mentions("no-ending: B1 (3,1)"), Mentions("needs KEY"))));
    EXPECT_THAT(problemsOf(sampleStory("wall-switch")), testing::IsEmpty());

    Dungeon dungeon = sampleStory("key-and-door");
    dungeon.setStoryEvent({0, {3, 3}}, {});
    EXPECT_THAT(problemsOf(dungeon), Contains(Mentions("never-given: B1 (4,1)")));
    dungeon.setCell({2, 1}, Cell::plain(Kind::Wall));
    EXPECT_THAT(problemsOf(dungeon),
                AllOf(Contains(Mentions("no way leads to this ending")),
                      Contains(Mentions("event-unreachable: B1 (4,1): warning")),
                      Contains(Mentions("event-unreachable: B1 (5,1): error"))));
}

TEST(StoryChecks, WithNoEndingAChuteThatHasNoWayBackIsStillAnError)
{
    Dungeon dungeon = dungeonFrom({"WWWWWW", "W..W.W", "WWWWWW"});
    setEnter(dungeon, {2, 1}, {Command::go({4, 1})});
    EXPECT_THAT(problemsOf(dungeon), testing::ElementsAre(Mentions("no-way-back: B1 (4,1)"),
                                                          Mentions("no-end-written")));
}

TEST(StoryChecks, AStoryPastTheBudgetIsUnproved)
{
    Dungeon dungeon({256, 256}, 64);
    setEnter(dungeon, {2, 1}, {Command::with(Verb::End, "WON")});
    EXPECT_THAT(problemsOf(dungeon), testing::ElementsAre(Mentions("unproved")));
}

TEST(Example, TheGameIsSoundAndIsTheSameInBothLanguages)
{
    const Dungeon english = example("bell");
    const Dungeon kana = example("bell-kana");
    EXPECT_THAT(problemsOf(english), testing::IsEmpty());
    const auto shapeOf = [](const Dungeon& dungeon) {
        QString text = written(dungeon, "project");
        return text.remove(
            QRegularExpression(R"x("(say|ask|end|label|name|title|intro|language)": .*)x"));
    };
    EXPECT_EQ(shapeOf(english), shapeOf(kana));
    gameBlockOf(kana).checkPlayable();
}

TEST(Playtest, FightsOnWhenTheBagIsShut)
{
    Dungeon dungeon = dungeonFrom({"..."});
    dungeon.setStart(Position{0, 0, 0, Direction::East});
    Story& story = dungeon.editStory();
    story.heroes = {{"HERO", {100, 5, 0}}};
    const QString tested = add(story, Item{.name = "ELIXIR", .effect = Item::Effect::Heals});
    const QString spare = add(story, Item{.name = "HERB", .effect = Item::Effect::Heals});
    const QString rat = add(story, Monster{.name = "RAT", .figures = {1, 0, 0}});
    setEnter(dungeon, {1, 0},
             {Command::with(Verb::Give, tested), Command::with(Verb::Give, spare),
              Command::with(Verb::Hurt, 80), Command::with(Verb::Fight, rat),
              Command::with(Verb::IfHas, tested).then({Command::with(Verb::End, "WON")})});
    EXPECT_EQ(playtest(dungeon, 1, 1).wins, 1);
}

TEST(Playtest, WinsTheExampleAndShowsAFloorThatIsTooHard)
{
    Dungeon dungeon = example("bell");
    const Balance fair = playtest(dungeon, 2, 1);
    EXPECT_EQ(fair.wins, 2);
    EXPECT_GT(fair.floors[2].level, fair.floors[0].level);
    EXPECT_THAT(fair.minutes(), testing::AllOf(testing::Gt(20), testing::Lt(50)));

    for (Monster& monster : dungeon.editStory().monsters)
        monster.figures.attack *= dungeon.floor(1).monsters().contains(monster.id)
                                       && !dungeon.floor(0).monsters().contains(monster.id)
                                    ? 50
                                    : 1;
    const Balance hard = playtest(dungeon, 2, 1);
    EXPECT_GT(hard.floors[1].deaths, hard.floors[0].deaths + 3);
}

TEST(GenerateStory, AGameThatWouldNotFitIsRefused)
{
    Dungeon dungeon = generateDungeon(Dungeon({40, 40}, 4, {.thinWalls = true}), {1});
    EXPECT_THAT(
        refusalOf([&] { generateStory(dungeon, 1, Story::Language::English); }).toStdString(),
        testing::HasSubstr("Use fewer or smaller floors"));
}

TEST(GenerateStory, ThePartyKeepsUpOnManySmallFloors)
{
    Dungeon dungeon = generateDungeon(Dungeon({9, 9}, 12), {1});
    generateStory(dungeon, 1, Story::Language::English);
    EXPECT_EQ(playtest(dungeon, 2, 1).wins, 2);
}

TEST(GenerateStory, EveryGameIsSoundAndFits)
{
    for (int seed = 0; seed < 12; ++seed) {
        const QSize size = seed < 4 ? usualGameSize : QSize(leastGeneratedSide + seed - 4, 7);
        Dungeon dungeon = generateDungeon(
            Dungeon(size, seed < 4 ? usualGameFloors : 1 + seed % 3, optionsNumbered(seed % 4)),
            {std::uint64_t(seed)});
        generateStory(dungeon, seed, Story::Language(seed % 2));
        SCOPED_TRACE(seed);
        EXPECT_THAT(problemsOf(dungeon), testing::IsEmpty());
        gameBlockOf(dungeon).checkPlayable();
        QStringList ids;
        for (const Likeness& event : outlineOf(dungeon).events)
            ids << event.id;
        if (seed < 4) {
            EXPECT_THAT(ids, testing::IsSupersetOf({"lock", "key", "lever", "gate", "pit", "shop",
                                                    "boss", "ending"}));
        }
    }
}

} // namespace
} // namespace meikyu
