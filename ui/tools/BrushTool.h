#pragma once

#include "core/edit/Paint.h"
#include "ui/tools/Tool.h"

namespace meikyu {

using BrushSource = std::function<Brush()>;

/// Paints along the drag. The eraser is this tool with another brush.
class BrushTool : public Tool {
public:
    explicit BrushTool(BrushSource brush) : brush_(std::move(brush)) {}

    Snapshot drawn(const Stroke& stroke, const Snapshot& start,
                   const Snapshot& draft) const override;

private:
    BrushSource brush_;
};

} // namespace meikyu
