#include "ui/tools/SelectTools.h"

#include "core/edit/Clip.h"

namespace meikyu {

Snapshot SelectTool::drawn(const Stroke& stroke, const Snapshot& start,
                           const Snapshot& /*draft*/) const
{
    Snapshot next = start;
    if (stroke.first.holds(Qt::ShiftModifier))
        next.selection = start.selection.united(picked(stroke, start));
    else if (!start.selection.contains(stroke.first.cell()))
        next.selection = picked(stroke, start);
    else if (!stroke.offset().isNull())
        next.selection = moveArea(next.dungeon, next.floorIndex, start.selection, stroke.offset());
    return next;
}

Area SelectTool::picked(const Stroke& stroke, const Snapshot& start) const
{
    return Area(stroke.rect() & start.dungeon.rect());
}

Area SelectSameTool::picked(const Stroke& stroke, const Snapshot& start) const
{
    const QPoint cell = stroke.first.cell();
    return start.floor().contains(cell) ? sameCells(start.floor(), cell) : Area();
}

} // namespace meikyu
