#include "core/formats/ProjectCheck.h"
#include "core/generate/Generate.h"
#include "core/play/Route.h"
#include "tests/support/Dungeons.h"

namespace meikyu {
namespace {

TEST(Progress, StepsShareOutTheWhole)
{
    const Progress progress = Progress::watched();
    progress.step(1, 2).step(0, 2).report(1, 2);
    EXPECT_DOUBLE_EQ(progress.fraction(), 0.625);
}

TEST(Progress, LongWorkReportsAndStopsWhenCancelled)
{
    const Dungeon dungeon = example("castle");
    const Progress progress = Progress::watched();
    generateDungeon(Dungeon({9, 9}, 4), {}, progress);
    EXPECT_DOUBLE_EQ(progress.fraction(), 0.75);

    progress.cancel();
    EXPECT_THROW(generateDungeon(dungeon, {}, progress), Cancelled);
    EXPECT_THROW(checkProject({dungeon}, dungeon.start(), progress), Cancelled);
    EXPECT_THROW(findRoute(dungeon, dungeon.start(), {}, progress), Cancelled);
    EXPECT_THROW(write(dungeon, {.packed = true}, progress), Cancelled);
    EXPECT_THROW(write(dungeon, {.format = "basic-data"}, progress), Cancelled);
    EXPECT_THROW(readDungeon({written(dungeon, "csv"), "a.csv", {}, progress}), Cancelled);
}

} // namespace
} // namespace meikyu
