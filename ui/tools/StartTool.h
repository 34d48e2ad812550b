#pragma once

#include "ui/tools/Tool.h"

namespace meikyu {

/// Where the start's badge lies in its cell.
inline constexpr QRectF startBadge(0.1, 0.1, 0.38, 0.38);

/// Drags the start by its badge, whichever tool is chosen.
class StartTool : public Tool {
public:
    static bool isOnBadge(const Pointer& pointer, const Snapshot& now)
    {
        const Position start = now.dungeon.start();
        // Short of the badge's far corner, which is near the middle of the cell.
        const QPointF offset = pointer.exact - start.point() - startBadge.center();
        return start.floor == now.floorIndex
            && std::hypot(offset.x(), offset.y()) < startBadge.width() / 2;
    }

    Snapshot drawn(const Stroke& stroke, const Snapshot& start,
                   const Snapshot& draft) const override
    {
        const Position place =
            Position::at(stroke.last.cell(), start.floorIndex, start.dungeon.start().facing);
        if (!start.dungeon.contains(place) || isSolid(start.dungeon.kind(place)))
            return draft;
        Snapshot next = start;
        next.dungeon.setStart(place);
        return next;
    }
};

} // namespace meikyu
