#pragma once

#include "core/model/Floor.h"

#include <QImage>

namespace meikyu {

/// Turns floors into pixels quickly, by drawing each cell value once and copying it.
class MapRenderer {
public:
    /// The `cells` of `floor`, each `cellPixels` square.
    QImage render(const Floor& floor, QRect cells, int cellPixels);

private:
    const QImage& tile(Cell cell);

    int cellPixels_ = 0;
    std::array<QImage, 256> tiles_;
};

} // namespace meikyu
