#pragma once

#include "core/edit/Paint.h"
#include "ui/tools/Tool.h"

namespace meikyu {

using BrushSource = std::function<Brush()>;

/// Paints along the drag. With Shift, a drag paints a straight line, and a click paints one from
/// the end of the last stroke. The eraser is this tool with another brush.
class BrushTool : public Tool {
public:
    explicit BrushTool(BrushSource brush) : brush_(std::move(brush)) {}

    Snapshot drawn(const Stroke& stroke, const Snapshot& start,
                   const Snapshot& draft) const override;
    void finish(const Stroke& stroke) override { lastEnd_ = stroke.last; }

private:
    BrushSource brush_;
    std::optional<Pointer> lastEnd_;
};

} // namespace meikyu
