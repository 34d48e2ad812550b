#pragma once

#include <QRect>
#include <QRectF>

namespace meikyu {

/// Which part of a floor a widget shows, and how large. Cells are a whole number of device pixels
/// and start on one, so the map is sharp at any screen scale.
class MapViewport {
public:
    /// Room for the coordinates along the top and the left.
    static constexpr int rulerSize = 26;

    /// Call when the widget, the screen or the floor's size changes.
    void setFrame(QSize widgetSize, double pixelRatio, QSize floorSize);

    /// Shows the whole floor, and keeps doing so until the user zooms or pans.
    void fit();
    /// Zooms in or out by steps, keeping the spot under `anchor` where it is.
    void zoom(int steps, QPointF anchor);
    void pan(QPointF distance);
    void centreOn(QPointF cell);
    void setCellPixels(int pixels);

    bool isFitted() const { return fitted_; }
    QPointF centre() const { return centre_; }
    int cellPixels() const { return cellPixels_; }
    double cellSize() const { return cellPixels_ / pixelRatio_; }
    double pixelRatio() const { return pixelRatio_; }
    /// The part of the widget that the map may cover.
    QRectF area() const;

    QPointF toCells(QPointF point) const { return (point - origin()) / cellSize(); }
    QPointF toWidget(QPointF cells) const { return origin() + cells * cellSize(); }
    QRectF rectOf(QRect cells) const
    {
        return {toWidget(cells.topLeft()), QSizeF(cells.size()) * cellSize()};
    }
    QRectF rectOf(QPoint cell) const { return rectOf(QRect(cell, cell)); }
    QRect visibleCells() const;

private:
    QPointF origin() const;

    QSize widgetSize_;
    double pixelRatio_ = 1;
    QSize floorSize_{1, 1};
    int cellPixels_ = 1;
    QPointF centre_; ///< The spot of the floor in the middle of the area.
    bool fitted_ = true;
};

} // namespace meikyu
