#pragma once

#include "core/edit/Edges.h"
#include "ui/document/Document.h"
#include "ui/tools/Tool.h"

namespace meikyu {

/// Hands on the cell that is clicked, or the edge if the click is close to one that can be meant.
class SpotTool : public Tool {
public:
    using Picked = std::function<void(Spot)>;

    /// The toolbox calls `picked` once it is done with the stroke.
    SpotTool(const Document& document, bool takesEdges, Picked picked)
        : document_(document), takesEdges_(takesEdges), picked_(std::move(picked))
    {}

    std::function<void()> sequel(const Stroke& stroke) const override
    {
        if (!document_.floor().contains(stroke.last.cell()) && !edgeNear(stroke.last))
            return {};
        const Spot spot =
            edgeNear(stroke.last).value_or(Spot{document_.floorIndex(), stroke.last.cell()});
        return [picked = picked_, spot] { picked(spot); };
    }

    bool aimsAtEdges() const override { return takesEdges_; }
    bool outlastsEdits() const override { return false; }

private:
    std::optional<Spot> edgeNear(const Pointer& pointer) const
    {
        const Dungeon& dungeon = document_.dungeon();
        const NearestEdge nearest = nearestEdge(document_.floor(), pointer.exact);
        const Spot edge =
            dungeon.spotAt(Position::at(nearest.cell, document_.floorIndex()), nearest.side);
        const bool canBeMeant = dungeon.options().thinWalls || !dungeon.storyEvent(edge).isEmpty();
        return takesEdges_ && canBeMeant && nearest.distance < edgeReach ? std::optional(edge)
                                                                         : std::nullopt;
    }

    const Document& document_;
    bool takesEdges_;
    Picked picked_;
};

} // namespace meikyu
