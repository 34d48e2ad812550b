#pragma once

#include "ui/tools/Toolbox.h"
#include "ui/views/MapRenderer.h"
#include "ui/views/MapViewport.h"

#include <QWidget>

class QSinglePointEvent;

namespace meikyu {

/// The floor being edited, seen from above. Passes the mouse to the toolbox.
class MapView : public QWidget {
    Q_OBJECT

public:
    /// Paints over the cells and under the party.
    using Overlay = std::function<void(QPainter&, const MapViewport&)>;

    MapView(Document& document, Toolbox& toolbox, QWidget* parent = nullptr);

    const MapViewport& viewport() const { return viewport_; }
    void addOverlay(Overlay overlay);

    void fit();
    /// Zooms at the pointer if it is over the map, and otherwise at the middle.
    void zoom(int steps);
    /// Shows cells `cellPixels` wide, with the spot `centre` in the middle.
    void showSpot(QPointF centre, int cellPixels);
    /// Pans if `cell` is out of view.
    void reveal(QPoint cell);

protected:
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
    void drawFloor(QPainter& painter, const Floor& floor);
    void setSpaceHeld(bool held);
    Pointer pointerOf(const QSinglePointEvent& event) const;

    Document& document_;
    Toolbox& toolbox_;
    MapViewport viewport_;
    MapRenderer renderer_;
    std::vector<Overlay> overlays_;
    std::optional<QPointF> mouse_;
    bool panning_ = false;
    bool spaceHeld_ = false;
    int wheelRemainder_ = 0;
};

} // namespace meikyu
