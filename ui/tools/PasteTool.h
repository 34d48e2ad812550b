#pragma once

#include "core/edit/Clip.h"
#include "ui/tools/Tool.h"

namespace meikyu {

/// Carries a clip under the pointer, and leaves it floating where it is released.
class PasteTool : public Tool {
public:
    explicit PasteTool(Clip clip) : clip_(std::move(clip)) {}

    void transform(Transform transform) { clip_ = transformed(clip_, transform); }

    Snapshot drawn(const Stroke& stroke, const Snapshot& start,
                   const Snapshot& /*draft*/) const override
    {
        const QPoint middle((clip_.size.width() - 1) / 2, (clip_.size.height() - 1) / 2);
        Snapshot next = start;
        if (start.floor().contains(stroke.last.cell()))
            next.hold({start.dungeon, start.floorIndex, clip_, stroke.last.cell() - middle});
        return next;
    }

private:
    Clip clip_;
};

} // namespace meikyu
