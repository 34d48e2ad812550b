#pragma once

#include "ui/tools/Palette.h"
#include "ui/tools/Tool.h"

namespace meikyu {

/// Paints along the drag, on cells or on edges. With Shift, a drag paints a straight line, and a
/// click paints one from the end of the last stroke. The eraser is this tool with another brush.
class BrushTool : public Tool {
public:
    enum class Job : std::uint8_t { Paint, Erase };

    /// The eraser takes thin walls away if the stroke begins on one.
    BrushTool(const Palette& palette, Job job) : palette_(palette), job_(job) {}

    Snapshot drawn(const Stroke& stroke, const Snapshot& start,
                   const Snapshot& draft) const override;
    void finish(const Stroke& stroke) override { lastEnd_ = stroke.last; }
    bool paints(Kind /*kind*/) const override { return job_ == Job::Paint; }
    std::optional<Brush> brushInView() const override { return brush(); }
    bool aimsAtEdges() const override;

private:
    Brush brush() const { return job_ == Job::Erase ? palette_.eraser() : palette_.brush(); }
    /// Where a straight line begins, if the stroke asks for one.
    std::optional<Pointer> lineStartOf(const Stroke& stroke, bool isClick) const;
    void paintEdges(Floor& floor, const Stroke& stroke, Kind kind) const;

    const Palette& palette_;
    Job job_;
    std::optional<Pointer> lastEnd_;
};

} // namespace meikyu
