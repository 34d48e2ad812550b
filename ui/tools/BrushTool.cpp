#include "ui/tools/BrushTool.h"

#include "core/edit/Edges.h"

namespace meikyu {

Snapshot BrushTool::drawn(const Stroke& stroke, const Snapshot& start, const Snapshot& draft) const
{
    const Brush brush = brush_();
    if (brush.paintsEdgesOf(start.floor())
        || (erases_ && brush.kind && wallNear(start.floor(), stroke.first.exact))) {
        Snapshot next = start;
        paintEdgeRun(next.editFloor(), stroke.first.exact, stroke.last.exact, *brush.kind);
        return next;
    }

    const bool straight = stroke.first.holds(Qt::ShiftModifier);
    Pointer from = straight ? stroke.first : stroke.previous;
    if (straight && stroke.offset().isNull())
        from = lastEnd_.value_or(from);

    Snapshot next = straight ? start : draft;
    paintLine(next.editFloor(), from.cell(), stroke.last.cell(), brush);
    return next;
}

} // namespace meikyu
