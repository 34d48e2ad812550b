#include "ui/tools/BrushTool.h"

namespace meikyu {

Snapshot BrushTool::drawn(const Stroke& stroke, const Snapshot& /*start*/,
                          const Snapshot& draft) const
{
    Snapshot next = draft;
    paintLine(next.editFloor(), stroke.previous.cell(), stroke.last.cell(), brush_());
    return next;
}

} // namespace meikyu
