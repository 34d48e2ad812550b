#include "ui/views/MapRenderer.h"

#include "ui/views/Glyphs.h"

#include <QPainter>

#include <algorithm>

namespace meikyu {

QImage MapRenderer::render(const Floor& floor, QRect cells, int cellPixels)
{
    if (std::exchange(cellPixels_, cellPixels) != cellPixels)
        tiles_.fill({});
    QImage image(cells.size() * cellPixels, QImage::Format_RGB32);
    std::array<const QRgb*, 256> pixelsOf{};
    std::vector<const QRgb*> row(cells.width());
    for (int y = 0; y < cells.height(); ++y) {
        for (int x = 0; x < cells.width(); ++x) {
            const Cell cell = floor.at(cells.topLeft() + QPoint(x, y));
            const QRgb*& pixels = pixelsOf[cell.byte()];
            if (pixels == nullptr)
                pixels = reinterpret_cast<const QRgb*>(tile(cell).constBits());
            row[x] = pixels;
        }
        for (int line = 0; line < cellPixels; ++line) {
            auto* out = reinterpret_cast<QRgb*>(image.scanLine(y * cellPixels + line));
            for (const QRgb* pixels : row)
                out = std::copy_n(pixels + line * cellPixels, cellPixels, out);
        }
    }
    return image;
}

const QImage& MapRenderer::tile(Cell cell)
{
    QImage& image = tiles_[cell.byte()];
    if (image.isNull()) {
        image = QImage(cellPixels_, cellPixels_, QImage::Format_RGB32);
        QPainter painter(&image);
        drawCell(painter, image.rect(), cell);
    }
    return image;
}

} // namespace meikyu
