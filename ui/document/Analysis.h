#pragma once

#include "core/play/Check.h"
#include "core/play/Route.h"
#include "ui/document/Background.h"
#include "ui/document/Document.h"
#include "ui/document/ProgramWatch.h"

namespace meikyu {

/// Keeps the document's problems, and the figures for one overlay, up to date. Anything that could
/// hold up a stroke is worked out in the background.
class Analysis : public QObject {
    Q_OBJECT

public:
    enum class Overlay : std::uint8_t { None, Distances, Secrets, ShortestRoute, Stages };

    struct Result {
        Project project; ///< What was analysed. The document may have moved on.
        Overlay overlay = Overlay::None;
        Position goal;
        Report report;
        CellMap<int> distances;       ///< For Distances and Secrets.
        CellMap<int> honestDistances; ///< Without false walls, for Secrets.
        std::optional<Route> route;
    };

    explicit Analysis(const Document& document);

    const Result& result() const { return *result_; }
    /// True if the result is of the document as it is now.
    bool isCurrent() const { return result_->project == document_.project(); }
    /// True if the result's places are all in the document, so that it can be drawn.
    bool fitsDocument() const;

    Overlay overlay() const { return overlay_; }
    void setOverlay(Overlay overlay);

signals:
    void updated();

private:
    void refresh();

    const Document& document_;
    Overlay overlay_ = Overlay::None;
    std::optional<Result> requested_;
    std::shared_ptr<const Result> result_;
    ProgramWatch programs_;
    Background background_;
};

} // namespace meikyu
