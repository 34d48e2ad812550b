#include "ui/tools/BrushTool.h"

#include "core/edit/EdgePath.h"
#include "core/edit/Edges.h"

namespace meikyu {

Snapshot BrushTool::drawn(const Stroke& stroke, const Snapshot& start, const Snapshot& draft) const
{
    const Brush used = brush();
    if (used.paintsEdgesOf(start.floor())
        || (job_ == Job::Erase && used.kind && wallNear(start.floor(), stroke.first.exact))) {
        Snapshot next = start;
        paintEdges(next.editFloor(), stroke, *used.kind);
        start.floor().forEachStoryEvent([&](QPoint point, Site site, const StoryEvent&) {
            const Spot spot{start.floorIndex, point, site};
            if (used.clearsEvents && next.dungeon.kind(spot) != start.dungeon.kind(spot))
                next.dungeon.setStoryEvent(spot, {});
        });
        return next;
    }
    const std::optional<Pointer> lineStart = lineStartOf(stroke, stroke.offset().isNull());
    Snapshot next = lineStart ? start : draft;
    paintLine(next.editFloor(), lineStart.value_or(stroke.previous).cell(), stroke.last.cell(),
              used);
    return next;
}

bool BrushTool::aimsAtEdges() const
{
    const std::optional<Kind> kind = brush().kind;
    return kind && (job_ == Job::Erase || (palette_.paintsEdges() && !isOpen(*kind)));
}

std::optional<Pointer> BrushTool::lineStartOf(const Stroke& stroke, bool isClick) const
{
    if (!stroke.first.holds(Qt::ShiftModifier))
        return std::nullopt;
    return isClick ? lastEnd_.value_or(stroke.first) : stroke.first;
}

void BrushTool::paintEdges(Floor& floor, const Stroke& stroke, Kind kind) const
{
    EdgePath path = pathAlong(stroke.spots);
    const std::optional<Pointer> lineStart = lineStartOf(stroke, path.isEmpty());
    if (lineStart)
        path = pathBetween(lineStart->exact, stroke.last.exact);
    if (path.size() < 2)
        paintNearestEdge(floor, stroke.first.exact, kind);
    else
        paintPath(floor, path, kind, lineStart.value_or(stroke.first).exact);
}

} // namespace meikyu
