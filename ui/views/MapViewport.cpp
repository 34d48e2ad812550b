#include "ui/views/MapViewport.h"

#include <algorithm>
#include <cmath>

namespace meikyu {
namespace {

constexpr double largestCell = 128;
constexpr double largestFittedCell = 64;
constexpr double zoomPerStep = 1.25;
constexpr int margin = 8;
constexpr int captionRoom = 28;

} // namespace

void MapViewport::setFrame(QSize widgetSize, double pixelRatio, QSize floorSize)
{
    const bool resized = floorSize != floorSize_;
    widgetSize_ = widgetSize;
    pixelRatio_ = pixelRatio;
    floorSize_ = floorSize;
    if (fitted_ || resized)
        fit();
}

void MapViewport::fit()
{
    const double size = std::min({(area().width() - 2 * margin) / floorSize_.width(),
                                  (area().height() - margin - captionRoom) / floorSize_.height(),
                                  largestFittedCell});
    setCellPixels(int(size * pixelRatio_));
    centre_ =
        QPointF(floorSize_.width(), floorSize_.height() + (captionRoom - margin) / cellSize()) / 2;
    fitted_ = true;
}

void MapViewport::zoom(int steps, QPointF anchor)
{
    const QPointF spot = toCells(anchor);
    const int scaled = int(std::lround(cellPixels_ * std::pow(zoomPerStep, steps)));
    setCellPixels(scaled == cellPixels_ ? cellPixels_ + steps : scaled);
    centreOn(spot - (anchor - area().center()) / cellSize());
}

void MapViewport::pan(QPointF distance)
{
    centreOn(centre_ - distance / cellSize());
}

void MapViewport::centreOn(QPointF cell)
{
    // At least a cell of the floor always stays in view.
    const QSizeF slack = (area().size() / (2 * cellSize()) - QSizeF(1, 1)).expandedTo({0, 0});
    centre_ = {std::clamp(cell.x(), -slack.width(), floorSize_.width() + slack.width()),
               std::clamp(cell.y(), -slack.height(), floorSize_.height() + slack.height())};
    fitted_ = false;
}

void MapViewport::setCellPixels(int pixels)
{
    cellPixels_ = std::clamp(pixels, 1, int(largestCell * pixelRatio_));
    fitted_ = false;
}

QRectF MapViewport::area() const
{
    return QRectF(QPointF(), widgetSize_).adjusted(rulerSize, rulerSize, 0, 0);
}

QRect MapViewport::visibleCells() const
{
    return QRectF(toCells(area().topLeft()), toCells(area().bottomRight())).toAlignedRect()
         & QRect(QPoint(), floorSize_);
}

QPointF MapViewport::origin() const
{
    return QPointF(((area().center() - centre_ * cellSize()) * pixelRatio_).toPoint())
         / pixelRatio_;
}

} // namespace meikyu
