#pragma once

#include "ui/tools/Palette.h"
#include "ui/tools/Tool.h"

namespace meikyu {

/// Fills the selection if it is clicked, and otherwise the like cells joined to the one clicked.
class FillTool : public Tool {
public:
    explicit FillTool(const Palette& palette) : palette_(palette) {}

    Snapshot drawn(const Stroke& stroke, const Snapshot& start,
                   const Snapshot& draft) const override;
    bool paints(Kind /*kind*/) const override { return true; }

private:
    const Palette& palette_;
};

class RectangleTool : public Tool {
public:
    enum class Style : std::uint8_t { Filled, Outline, Room };

    RectangleTool(const Palette& palette, Style style) : palette_(palette), style_(style) {}

    Snapshot drawn(const Stroke& stroke, const Snapshot& start,
                   const Snapshot& draft) const override;

    bool paints(Kind kind) const override
    {
        return style_ != Style::Room || isPlainFloor(kind) || isSolid(kind);
    }

private:
    const Palette& palette_;
    Style style_;
};

} // namespace meikyu
