#include "ui/tools/AreaTools.h"

namespace meikyu {

Snapshot FillTool::drawn(const Stroke& stroke, const Snapshot& start,
                         const Snapshot& /*draft*/) const
{
    const QPoint cell = stroke.first.cell();
    Snapshot next = start;
    if (start.floor().contains(cell))
        paintArea(next.editFloor(),
                  start.selection.contains(cell) ? start.selection
                                                 : floodedFrom(start.floor(), cell),
                  palette_.brush());
    return next;
}

Snapshot RectangleTool::drawn(const Stroke& stroke, const Snapshot& start,
                              const Snapshot& /*draft*/) const
{
    Snapshot next = start;
    Floor& floor = next.editFloor();
    const QRect rect = stroke.rect() & floor.rect();
    if (rect.isEmpty())
        return next;
    switch (style_) {
    case Style::Filled: paintRectangle(floor, rect, palette_.brush()); break;
    case Style::Outline: paintOutline(floor, rect, palette_.brush()); break;
    case Style::Room: paintRoom(floor, rect, palette_.wall(), palette_.ground()); break;
    }
    return next;
}

} // namespace meikyu
