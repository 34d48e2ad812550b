#pragma once

#include "core/model/Floor.h"

#include <QImage>

namespace meikyu {

/// Calls `visit` once for each thin wall round `cells`, with its middle in cells.
void forEachThinWall(const Floor& floor, QRect cells,
                     const std::function<void(QPointF, Kind, Direction)>& visit);

/// Turns floors into pixels quickly, by drawing each cell value once and copying it.
class MapRenderer {
public:
    /// The `cells` of `floor`, each `cellPixels` square.
    QImage render(const Floor& floor, QRect cells, int cellPixels);

private:
    const QImage& tile(Cell cell);
    const QImage& edgeTile(Kind kind, Direction side);
    void drawEdges(QImage& image, const Floor& floor, QRect cells);
    void drawHairlines(QImage& image, const Floor& floor, QRect cells) const;

    int cellPixels_ = 0;
    std::array<QImage, 256> tiles_;
    std::array<QImage, 2 * kindCount> edgeTiles_;
};

} // namespace meikyu
