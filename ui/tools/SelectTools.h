#pragma once

#include "core/base/Tr.h"
#include "ui/tools/Tool.h"

namespace meikyu {

/// Selects the rectangle dragged, adding to the selection with Shift. A drag that starts inside the
/// selection floats it and moves it.
class SelectTool : public Tool {
public:
    Snapshot drawn(const Stroke& stroke, const Snapshot& start,
                   const Snapshot& draft) const override;

    std::optional<QString> stepName() const override { return Tr::tr("Move Cells"); }

protected:
    /// The cells that a stroke picks out.
    virtual Area picked(const Stroke& stroke, const Snapshot& start) const;
};

/// Selects every cell of the floor that is the same as the one clicked.
class SelectSameTool : public SelectTool {
protected:
    Area picked(const Stroke& stroke, const Snapshot& start) const override;
};

} // namespace meikyu
