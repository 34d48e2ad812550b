#include "core/edit/Clip.h"
#include "core/edit/Floors.h"
#include "core/edit/Paint.h"
#include "tests/support/Dungeons.h"

namespace meikyu {
namespace {

constexpr std::array allTransforms{Transform::FlipHorizontal, Transform::FlipVertical,
                                   Transform::RotateRight, Transform::RotateLeft};

TEST(Transform, AOneWayBlockStillLetsTheSameWalkThrough)
{
    for (const char symbol : {'>', '<', ')', '('}) {
        Dungeon before = dungeonFrom({"WWW", QString(".%1.").arg(symbol), "WWW"});
        for (int turn = 0; turn < 4; ++turn) {
            for (const Transform transform : allTransforms) {
                Dungeon after = before;
                transformArea(after, Area(after.rect()), transform);
                for (const Direction heading : allDirections) {
                    const Position from = Position{1, 1, 0, heading}.back();
                    const Position moved =
                        Position{1, 1, 0, transformed(heading, transform)}.back();
                    if (isOpen(before.kind(from))) {
                        EXPECT_EQ(after.passRule(moved), before.passRule(from));
                        EXPECT_EQ(after.wallView(moved), before.wallView(from));
                    }
                }
            }
            transformArea(before, Area(before.rect()), Transform::RotateRight);
        }
    }
}

TEST(Transform, AOneWayBlockOutsideACorridorIsRefused)
{
    Dungeon dungeon = dungeonFrom({"....", "..>.", "...."});
    EXPECT_THAT(
        refusalOf([&] { transformArea(dungeon, Area({1, 1, 2, 1}), Transform::FlipHorizontal); }),
        Mentions("not in a corridor"));
}

TEST(Transform, InversesRestoreRandomClips)
{
    QRandomGenerator random(4);
    for (int trial = 0; trial < 100; ++trial) {
        Dungeon dungeon = randomDungeon(random, {9, 14}, 1);
        for (const Kind kind :
             {Kind::OneWayWallSE, Kind::OneWayWallNW, Kind::OneWayDoorSE, Kind::OneWayDoorNW})
            replace(dungeon.editFloor(0), Area(dungeon.rect()), {.kind = kind},
                    {.kind = Kind::Wall});
        const Clip clip = copyOf(dungeon, 0, Area(dungeon.rect()));
        using enum Transform;
        ASSERT_EQ(transformed(transformed(clip, RotateLeft), RotateRight).toFloor(),
                  dungeon.floor(0));
        ASSERT_EQ(transformed(transformed(clip, RotateLeft), RotateLeft).toFloor(),
                  transformed(transformed(clip, FlipVertical), FlipHorizontal).toFloor());
    }
}

TEST(Floors, TheStartFollowsItsFloorOrIsDropped)
{
    Dungeon dungeon({4, 3}, 3);
    dungeon.setStart(Position{2, 1, 0});
    moveFloor(dungeon, 0, 2);
    insertFloors(dungeon, 0, Dungeon(dungeon.size()));
    EXPECT_EQ(dungeon.start().floor, 3);
    removeFloor(dungeon, 3);
    EXPECT_FALSE(dungeon.chosenStart());
}

TEST(Floors, GrowingThenShrinkingAboutAnyAnchorChangesNothing)
{
    QRandomGenerator random(5);
    for (int trial = 0; trial < 100; ++trial) {
        const Dungeon original = randomDungeon(random, {12, 7});
        const QPoint anchor = randomPoint(random, {0, 0, 3, 3});
        const QSize larger = original.size() + QSize(trial % 4, trial % 5);
        Dungeon dungeon = original;
        resize(dungeon, larger, resizeOffset(original.size(), larger, anchor));
        resize(dungeon, original.size(), resizeOffset(larger, original.size(), anchor));
        ASSERT_EQ(dungeon, original);
    }
}

} // namespace
} // namespace meikyu
