#include "core/edit/Floating.h"
#include "core/edit/Floors.h"
#include "core/edit/Losses.h"
#include "core/game/ReadyMade.h"
#include "core/model/story/Outline.h"
#include "core/model/story/Uses.h"
#include "tests/support/Dungeons.h"
#include "tests/support/Stories.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace meikyu {
namespace {

TEST(StoryFile, RandomStoriesComeBackWhole)
{
    for (int seed = 0; seed < 100; ++seed) {
        QRandomGenerator random(seed);
        const Dungeon dungeon = randomStory(random);
        ASSERT_EQ(readFrom(written(dungeon, "project"), "project"), dungeon) << seed;
    }
}

QByteArray projectWith(const QByteArray& event, const QByteArray& story = R"({"title": "X"})",
                       int version = 2)
{
    return R"({"format": "meikyu", "version": )" + QByteArray::number(version)
         + R"(, "width": 2, "height": 1, "story": )" + story
         + R"(, "floors": [{"rows": [".. 00"], "events": [{"x": 1, "y": 0, )" + event + "}]}]}";
}

TEST(StoryFile, DamageIsRefusedByPlace)
{
    const auto refusal = [](const QByteArray& bytes) {
        return refusalOf([&] { projectFrom(bytes); });
    };
    const std::pair<const char*, const char*> cases[] = {
        {R"("enter": [{"shout": "A"}])", "events[0].enter[0]: a command needs"},
        {R"("enter": [{"say": "A", "stop": true}])", "exactly one"},
        {R"("touch": [{"once": [{"give": "key"}]}])",
         "touch[0].once[0].give: the story has no item \"key\""},
        {R"("enter": [{"go": {"x": 2, "y": 0, "floor": 1}}])", "enter[0].go.x"},
        {R"("enter": [{"ask": "?", "choices": []}])", "limits are 1 to 9"},
        {R"("side": "south", "touch": [])", "side: one of these"},
        {R"("side": "west", "enter": [{"stop": true}])", "cannot stand on an edge"},
        {R"("becomes": {"kind": "lava", "while": "f"})", "becomes.kind"}};
    for (const auto& [event, message] : cases)
        EXPECT_THAT(refusal(projectWith(event)), Mentions(message));
    EXPECT_THAT(refusal(projectWith("\"enter\": " + QByteArray(R"([{"once": )").repeated(70) + "[]"
                                    + QByteArray("}]").repeated(70))),
                Mentions("nested deeper"));
    EXPECT_THAT(refusal(projectWith(R"("note": "")", R"({"items": [{"id": "a"}, {"id": "a"}]})")),
                Mentions("story.items[1]"));
}

TEST(StoryFile, UnknownMembersAreKeptAndVersion1HasNoStory)
{
    const Project project =
        projectFrom(projectWith(R"("enter": [{"say": "A", "voice": 3}])",
                                R"({"music": 1, "items": [{"id": "a", "price": 2}]})"));
    EXPECT_THAT(projectBytes(project),
                testing::AllOf(Mentions("\"voice\": 3"), Mentions("\"music\": 1"),
                               Mentions("\"price\": 2")));
    const Project old = projectFrom(projectWith(R"("enter": 5)", "7", 1));
    EXPECT_FALSE(old.dungeon.story());
}

TEST(StoryEdit, TurningAndFlippingAWholeFloorLosesNothing)
{
    for (int seed = 0; seed < 60; ++seed) {
        QRandomGenerator random(seed);
        const Dungeon before = randomStory(random);
        Dungeon dungeon = before;
        forEachCell(
            before, [](Cell cell) { return isOneWay(cell.kind()); },
            [&](Position cell) { dungeon.setCell(cell, Cell()); });
        const Dungeon plain = dungeon;
        for (int count = 0; count < 2; ++count)
            transformArea(dungeon, Area(dungeon.rect()),
                          seed % 2 == 0 ? Transform::FlipHorizontal : Transform::FlipVertical);
        for (int floor = 0; floor < dungeon.floorCount(); ++floor)
            ASSERT_TRUE(dungeon.floor(floor).storyEvents() == plain.floor(floor).storyEvents())
                << seed;
    }
}

TEST(StoryEdit, ScriptsMoveWithTheirCellsAndJourneysFollow)
{
    Dungeon dungeon({6, 6}, 1, {.thinWalls = true});
    const StoryEvent trap{.touch = {Command::with(Verb::IfHeading, int(Direction::East))
                                        .then({Command::with(Verb::Turn, int(Turn::North))})}};
    dungeon.setStoryEvent({0, {2, 1}, Site::WestEdge}, trap);
    setEnter(dungeon, {5, 5}, {Command::go({1, 1})});
    const Dungeon moved = Floating::lifted(dungeon, 0, Area(QRect(1, 1, 1, 1)))
                              .transformed(Transform::RotateRight)
                              .moved({2, 1})
                              .dropped()
                              .dungeon;
    EXPECT_EQ(moved.floor(0).storyEvents().size(), 2);
    const Command turned = moved.storyEvent({0, {3, 3}, Site::NorthEdge}).touch.value(0);
    EXPECT_EQ(Direction(turned.number), Direction::South);
    EXPECT_EQ(Turn(turned.branches.at(0).script.at(0).number), Turn::East);
    EXPECT_EQ(moved.storyEvent({0, {5, 5}}).enter.at(0).place, (Position{3, 2}));
}

TEST(StoryEdit, CellsBringTheirItemsIntoAnotherProject)
{
    const Dungeon source = sampleStory("key-and-door");
    Dungeon other({9, 9});
    paste(other, 0, copyOf(source, 0, Area(source.rect())), {1, 1});
    EXPECT_EQ(readFrom(written(other, "project"), "project").story()->items, source.story()->items);
}

TEST(StoryEdit, CutCellsLeaveAnotherProjectsJourneysAlone)
{
    Dungeon source({6, 6});
    Dungeon other = source;
    setEnter(source, {4, 4}, {Command::go({1, 1})});
    setEnter(other, {3, 4}, {Command::go({1, 1})});
    paste(other, 0, cut(source, 0, Area(QRect(1, 1, 1, 1))), {2, 2});
    EXPECT_EQ(other.storyEvent({0, {3, 4}}).enter, Script{Command::go({1, 1})});
}

TEST(StoryEdit, LosingAPlaceOrAScriptIsNamed)
{
    Dungeon dungeon({5, 5}, 2);
    setEnter(dungeon, {1, 1}, {say("A"), Command::go({3, 3, 1})});
    setEnter(dungeon, {3, 1}, {say("B")});
    EXPECT_THAT(resize(dungeon, {3, 5}, {}),
                testing::ElementsAre(Mentions("B1 (1,1) no longer moves"),
                                     Mentions("Removed at B1 (3,1)")));
    EXPECT_EQ(dungeon.storyEvent({0, {1, 1}}).enter, Script{say("A")});
}

TEST(StoryEdit, RenamingFollowsUsesAndDeletingListsThem)
{
    Dungeon levers = sampleStory("wall-switch");
    renameFlag(levers, "lever", "gate");
    EXPECT_EQ(flagsOf(levers), QStringList{"gate"});
    Dungeon keys = sampleStory("key-and-door");
    EXPECT_THAT(refusalOf([&] { removeUnused(keys, {Operand::Item, "key"}); }),
                Mentions("B1 (4,1)\nB1 (3,3)"));
}

TEST(ReadyMade, EachHasItsOwnGlyphAndPlaysInBothLanguages)
{
    for (const Story::Language language : {Story::Language::English, Story::Language::Kana}) {
        for (const ReadyMade& event : readyMadeEvents()) {
            Dungeon dungeon({7, 7}, 2);
            beginStory(dungeon, "T", language);
            event.place(dungeon, {0, {2, 2}}, {0, {4, 4}});
            EXPECT_STREQ(outlineOf(dungeon).events.at(0).id, event.id);
            EXPECT_EQ(outlineOf(dungeon).ties.isEmpty(),
                      !event.isPair() && event.id != QString("chute"))
                << event.id;
            EXPECT_EQ(refusalOf([&] { gameBlockOf(dungeon).checkPlayable(); }), "(no error)");
        }
    }
}

} // namespace
} // namespace meikyu
