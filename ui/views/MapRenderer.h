#pragma once

#include "core/model/Dungeon.h"
#include "ui/views/Glyphs.h"

#include <QImage>

class QPainter;

namespace meikyu {

/// Calls `visit` once for each thin wall round `cells`, with its middle in cells.
void forEachThinWall(const Floor& floor, QRect cells,
                     const std::function<void(QPointF, Kind, Direction)>& visit);
/// Calls `visit` for each side of `cells` by which the party can go round to the far side of the
/// floor.
void forEachWrapOpening(const Dungeon& dungeon, int floor, QRect cells,
                        const std::function<void(QPointF, Direction)>& visit);

/// Turns floors into pixels quickly, by drawing each cell value once and copying it. The cells and
/// the thin walls are drawn apart, so that what marks a cell can go between them.
class MapRenderer {
public:
    explicit MapRenderer(MapStyle style = {}) : style_(style) {}

    void setStyle(MapStyle style);

    /// Draws the `cells` of `floor` in `target`, at `cellPixels` device pixels each. Cells too
    /// small for the glyphs of thin walls get them as hairlines.
    void drawCells(QPainter& painter, const QRectF& target, const Floor& floor, QRect cells,
                   int cellPixels);
    void drawWalls(QPainter& painter, const QRectF& target, const Floor& floor, QRect cells,
                   int cellPixels);
    /// Both, for the whole floor.
    void draw(QPainter& painter, const QRectF& target, const Floor& floor, int cellPixels);

private:
    void setCellPixels(int cellPixels);
    const QImage& tile(Cell cell, std::optional<Direction> way = {});
    const QImage& edgeTile(Kind kind, Direction side);
    void drawHairlines(QImage& image, const Floor& floor, QRect cells) const;

    MapStyle style_;
    int cellPixels_ = 0;
    /// By the way that it points, with none last, and then by its byte.
    std::array<std::array<QImage, 256>, 5> tiles_;
    std::array<QImage, 2 * kindCount> edgeTiles_;
};

} // namespace meikyu
