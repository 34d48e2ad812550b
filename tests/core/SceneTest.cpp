#include "core/view/Scene.h"

#include "tests/support/Dungeons.h"

namespace meikyu {
namespace {

const Position facingEast{.facing = Direction::East};

std::optional<SceneItem> find(const Scene& scene, Look look)
{
    const auto found =
        std::ranges::find_if(scene, [&](const SceneItem& item) { return item.sight.look == look; });
    return found == scene.end() ? std::nullopt : std::optional(*found);
}

TEST(Scene, ShowsWhatStandsDownACorridor)
{
    const Scene scene = sceneFrom(dungeonFrom({".PTUD.="}), facingEast);
    for (const Look look : {Look::Warp, Look::Chest, Look::LadderUp, Look::LadderDown, Look::Door})
        EXPECT_TRUE(find(scene, look)) << int(look);
}

TEST(Scene, LeavesOutWhatAWallHides)
{
    EXPECT_FALSE(find(sceneFrom(dungeonFrom({".LT"}), facingEast), Look::Chest));
    EXPECT_FALSE(find(sceneFrom(dungeonFrom({".<T"}), facingEast), Look::Chest));
    EXPECT_TRUE(find(sceneFrom(dungeonFrom({".>T"}), facingEast), Look::Chest));
}

TEST(Scene, IsWideEnoughForARoom)
{
    const Scene scene =
        sceneFrom(dungeonFrom({"......", "......", "......", ".....T"}), facingEast);
    EXPECT_EQ(find(scene, Look::Chest).value().slot, (Slot{5, 3, Part::Content}));
}

TEST(Scene, WallsShrinkInInverseProportionToDistance)
{
    const auto distance = [](int depth) {
        return 1 / spanOf(figureOf({}, {depth, 0, Part::FrontFace}, Look::Wall)[0]).right;
    };
    EXPECT_NEAR(distance(3) - distance(2), distance(1) - distance(0), 1e-9);
}

TEST(Scene, ABlackWallIsStillVisible)
{
    Dungeon dungeon = dungeonFrom({".W"});
    dungeon.setCell({1, 0}, Cell(Kind::Wall, Colour::Black));
    const Scene scene = sceneFrom(dungeon, facingEast);
    const auto wall = std::ranges::find(scene, Slot{0, 0, Part::FrontFace}, &SceneItem::slot);
    ASSERT_NE(wall, scene.end());
    EXPECT_GT(inkOf(*wall).line & 0xFF, 0x60U);
}

} // namespace
} // namespace meikyu
