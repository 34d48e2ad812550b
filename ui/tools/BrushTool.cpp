#include "ui/tools/BrushTool.h"

namespace meikyu {

Snapshot BrushTool::drawn(const Stroke& stroke, const Snapshot& start, const Snapshot& draft) const
{
    const bool straight = stroke.first.holds(Qt::ShiftModifier);
    Pointer from = straight ? stroke.first : stroke.previous;
    if (straight && stroke.offset().isNull())
        from = lastEnd_.value_or(from);

    Snapshot next = straight ? start : draft;
    paintLine(next.editFloor(), from.cell(), stroke.last.cell(), brush_());
    return next;
}

} // namespace meikyu
