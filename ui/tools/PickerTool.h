#pragma once

#include "core/edit/Edges.h"
#include "ui/tools/Palette.h"
#include "ui/tools/Tool.h"

namespace meikyu {

/// Takes the cell under the pointer as the brush.
class PickerTool : public Tool {
public:
    PickerTool(const Document& document, Palette& palette) : document_(document), palette_(palette)
    {}

    void follow(const Stroke& stroke) override
    {
        if (const std::optional<Kind> wall = wallNear(document_.floor(), stroke.last.exact))
            palette_.pickEdge(*wall);
        else if (document_.floor().contains(stroke.last.cell()))
            palette_.pick(document_.floor().at(stroke.last.cell()));
    }

    bool aimsAtEdges() const override { return true; }

private:
    const Document& document_;
    Palette& palette_;
};

} // namespace meikyu
