#include "core/play/Step.h"
#include "tests/support/Dungeons.h"

namespace meikyu {
namespace {

const Position facingEast{.facing = Direction::East};

TEST(Walking, FalseWallLooksSolidButLetsThePartyThrough)
{
    const Dungeon dungeon = dungeonFrom({".L"});
    EXPECT_EQ(dungeon.wallView(facingEast), WallView::Wall);
    EXPECT_EQ(dungeon.passRule(facingEast), PassRule::Go);
}

TEST(Walking, OutsideTheMapIsSolid)
{
    const Dungeon dungeon = dungeonFrom({"."});
    EXPECT_EQ(dungeon.wallView(facingEast), WallView::Wall);
    EXPECT_EQ(step(dungeon, facingEast, Move::Forward).outcome, Outcome::Blocked);
}

TEST(Walking, OneWayKindsOpenOnlyToTheirHeadings)
{
    for (const auto& [symbol, view, southOrEast] : {std::tuple('>', WallView::Nothing, true),
                                                    {'<', WallView::Nothing, false},
                                                    {')', WallView::Door, true},
                                                    {'(', WallView::Door, false}}) {
        const Dungeon dungeon = dungeonFrom({"...", QString(".%1.").arg(symbol), "..."});
        for (const Direction heading : allDirections) {
            const Position party = Position{1, 1, 0, heading}.back();
            const bool passes =
                (heading == Direction::South || heading == Direction::East) == southOrEast;
            EXPECT_EQ(dungeon.wallView(party), passes ? view : WallView::Wall) << symbol;
            EXPECT_EQ(dungeon.passRule(party), passes ? PassRule::Go : PassRule::Stop) << symbol;
        }
    }
}

TEST(Walking, TheHeadingDecidesAStepRatherThanTheFacing)
{
    const Position facingWest{.facing = Direction::West};
    EXPECT_EQ(step(dungeonFrom({".>"}), facingWest, Move::Back).to, facingWest.east());
}

TEST(Walking, AClosedDoorNeedsTheActionKey)
{
    const Dungeon dungeon = dungeonFrom({".="});
    EXPECT_EQ(step(dungeon, facingEast, Move::Forward).outcome, Outcome::DoorShut);
    EXPECT_EQ(step(dungeon, facingEast, actionMove(dungeon, facingEast)).to, facingEast.ahead());
}

TEST(Walking, LaddersClimbIntoOpenCellsOnlyAndLeadOutAtTheEnds)
{
    const Dungeon dungeon({floorFrom({"DDU"}), floorFrom({".L."})});
    EXPECT_EQ(step(dungeon, facingEast, Move::Climb).to, facingEast.down());
    EXPECT_EQ(step(dungeon, facingEast.east(), Move::Climb).outcome, Outcome::Blocked);
    EXPECT_EQ(step(dungeon, facingEast.east(2), Move::Climb).outcome, Outcome::Exited);
    EXPECT_EQ(step(dungeon, facingEast.down(), Move::Climb).outcome, Outcome::NothingToDo);
}

} // namespace
} // namespace meikyu
