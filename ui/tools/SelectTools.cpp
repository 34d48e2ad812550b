#include "ui/tools/SelectTools.h"

namespace meikyu {

namespace {

/// Without wrap, the cell that was grabbed stays on the floor, so there is always one to grab
/// again.
QPoint dragOf(const Stroke& stroke, const Dungeon& dungeon)
{
    const QPoint end = stroke.last.cell();
    const QPoint inside(std::clamp(end.x(), 0, dungeon.width() - 1),
                        std::clamp(end.y(), 0, dungeon.height() - 1));
    return (dungeon.options().wraps ? end : inside) - stroke.first.cell();
}

} // namespace

Snapshot SelectTool::drawn(const Stroke& stroke, const Snapshot& start,
                           const Snapshot& /*draft*/) const
{
    Snapshot next = start;
    if (stroke.first.holds(Qt::ShiftModifier))
        next.select(start.selection.united(picked(stroke, start)));
    else if (!start.selection.contains(stroke.first.cell()))
        next.select(picked(stroke, start));
    else if (const QPoint offset = dragOf(stroke, start.dungeon); !offset.isNull())
        next.hold(start.lifted().moved(offset));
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
