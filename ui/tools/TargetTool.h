#pragma once

#include "ui/tools/Tool.h"

namespace meikyu {

/// Makes the cell clicked, on whichever floor, the target of a warp. A click on the warp leaves it
/// as it is.
class TargetTool : public Tool {
public:
    explicit TargetTool(Position warp) : warp_(warp) {}

    Snapshot drawn(const Stroke& stroke, const Snapshot& start,
                   const Snapshot& /*draft*/) const override
    {
        Snapshot next = start;
        const Position target = Position::at(stroke.last.cell(), start.floorIndex);
        if (isWarp(start.dungeon.kind(warp_)) && start.dungeon.contains(warp_)
            && start.dungeon.contains(target) && !target.sameCell(warp_)) {
            Event event = start.dungeon.event(warp_);
            event.target = target;
            next.dungeon.setEvent(warp_, event);
        }
        return next;
    }

    bool outlastsEdits() const override { return false; }

private:
    Position warp_;
};

} // namespace meikyu
