#pragma once

#include "ui/tools/CellCursor.h"
#include "ui/tools/Toolbox.h"
#include "ui/views/MapLayers.h"
#include "ui/views/MapRenderer.h"
#include "ui/views/MapViewport.h"

#include <QWidget>

class QSinglePointEvent;
class QEvent;
class QHelpEvent;
class QKeyEvent;
class QPainter;

namespace meikyu {

/// The floor being edited, seen from above. Passes the mouse to the toolbox.
class MapView : public QWidget {
    Q_OBJECT

public:
    /// Paints over the cells, and under the party.
    using Overlay = std::function<void(QPainter&, const MapViewport&)>;

    enum class Depth : std::uint8_t { UnderWalls, OverWalls };

    MapView(Document& document, Toolbox& toolbox, const MapLayers& layers,
            QWidget* parent = nullptr);

    const MapViewport& viewport() const { return viewport_; }
    void addOverlay(Depth depth, Overlay overlay);
    /// While this is on, the arrow keys move a cursor that works the tools.
    void setUsesCursor(bool on);

    void fit();
    /// Zooms at the pointer if it is over the map, and otherwise at the middle.
    void zoom(int steps);
    /// Shows cells `cellPixels` wide, with the spot `centre` in the middle.
    void showSpot(QPointF centre, int cellPixels);
    /// Pans if `cell` is out of view.
    void reveal(QPoint cell);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void refresh();
    void drawOverlays(QPainter& painter, Depth depth);
    void drawMarkers(QPainter& painter);
    void showNoteAt(const QHelpEvent& event);
    bool isCursorKey(const QKeyEvent& event) const;
    void setSpaceHeld(bool held);
    void refreshMouseShape();
    Pointer pointerOf(const QSinglePointEvent& event) const;

    Document& document_;
    Toolbox& toolbox_;
    const MapLayers& layers_;
    CellCursor cursor_;
    bool usesCursor_ = false;
    MapViewport viewport_;
    MapRenderer renderer_;
    std::vector<std::pair<Depth, Overlay>> overlays_;
    std::optional<QPointF> mouse_;
    bool panning_ = false;
    bool spaceHeld_ = false;
    int wheelRemainder_ = 0;
};

} // namespace meikyu
