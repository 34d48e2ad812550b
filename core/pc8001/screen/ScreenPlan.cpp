#include "core/pc8001/screen/ScreenPlan.h"

#include "core/pc8001/screen/WallSprites.h"

namespace meikyu::pc8001 {

Paint paintOf(Colour floor, bool isOddSquare)
{
    // In a character, the low four bits are the left dots from the top, and the high four the
    // right.
    constexpr char half = char(0xA5);
    constexpr char quarter = 0x41;
    constexpr char line = 0x22;
    constexpr char dot = 0x02;
    if (floor == Colour::Black)
        return {dotAttribute(Colour::Blue), isOddSquare ? line : dot};
    return {dotAttribute(floor), isOddSquare ? half : quarter};
}

const ScreenPlan& ScreenPlan::get()
{
    static const ScreenPlan plan;
    return plan;
}

ScreenPlan::ScreenPlan()
{
    for (const auto [depth, lane, part] : slotsOf(screenField)) {
        if (part != Part::Content || lane < 0)
            continue;
        const auto face = [&](Slot slot) {
            return std::array{wallSprite(slot, Look::Wall), wallSprite(slot, Look::Door)};
        };
        const Slot inside{depth, lane, part};
        PlannedCell cell{depth, lane, contentSprite(inside, Look::LadderUp),
                         face({depth, lane, Part::RightFace}),
                         face({depth, lane, Part::FrontFace})};
        std::ranges::transform(lowLooks, cell.low.begin(),
                               [&](Look look) { return contentSprite(inside, look); });
        if (!cell.front[0].columns.isEmpty())
            cells_ << cell;
    }
}

int ScreenPlan::floorAt(int block, int row) const
{
    const Slot ground = groundAt(block, row);
    return int(std::ranges::find_if(cells_,
                                    [&](const PlannedCell& cell) {
                                        return cell.depth == ground.depth
                                            && cell.lane == ground.lane;
                                    })
               - cells_.begin());
}

} // namespace meikyu::pc8001
