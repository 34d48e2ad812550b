#pragma once

#include "core/edit/Paint.h"
#include "ui/tools/Tool.h"

namespace meikyu {

using BrushSource = std::function<Brush()>;

/// Paints along the drag. With Shift, a drag paints a straight line, and a click paints one from
/// the end of the last stroke. The eraser is this tool with another brush.
/// On edges, a drag always paints a straight run.
class BrushTool : public Tool {
public:
    /// A brush that erases takes thin walls away if the stroke begins on one.
    BrushTool(BrushSource brush, bool erases) : brush_(std::move(brush)), erases_(erases) {}

    Snapshot drawn(const Stroke& stroke, const Snapshot& start,
                   const Snapshot& draft) const override;
    void finish(const Stroke& stroke) override { lastEnd_ = stroke.last; }

private:
    BrushSource brush_;
    bool erases_;
    std::optional<Pointer> lastEnd_;
};

} // namespace meikyu
