#include "ui/views/MapRenderer.h"

#include "ui/views/Glyphs.h"

#include <QPainter>

#include <algorithm>

namespace meikyu {

namespace {

constexpr int smallestEdgeGlyph = 10;

} // namespace

void forEachThinWall(const Floor& floor, QRect cells,
                     const std::function<void(QPointF, Kind, Direction)>& visit)
{
    forEachPoint(cells, [&](QPoint point) {
        for (const Direction side : allDirections) {
            // South and east sides belong to the next cell, unless that is out of the picture.
            const QPoint beyond = Position::at(point, 0).moved(side).point();
            const bool isOwn =
                side == Direction::North || side == Direction::West || !cells.contains(beyond);
            if (const Kind kind = floor.edge(point, side); isOwn && !isOpen(kind))
                visit(QPointF(point + beyond) / 2 + QPointF(0.5, 0.5), kind, side);
        }
    });
}

QImage MapRenderer::render(const Floor& floor, QRect cells, int cellPixels)
{
    if (std::exchange(cellPixels_, cellPixels) != cellPixels) {
        tiles_.fill({});
        edgeTiles_.fill({});
    }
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
    if (floor.hasEdges() && cellPixels >= smallestEdgeGlyph)
        drawEdges(image, floor, cells);
    else if (floor.hasEdges())
        drawHairlines(image, floor, cells);
    return image;
}

void MapRenderer::drawEdges(QImage& image, const Floor& floor, QRect cells)
{
    QPainter painter(&image);
    forEachThinWall(floor, cells, [&](QPointF middle, Kind kind, Direction side) {
        painter.drawImage(((middle - cells.topLeft() - QPointF(0.5, 0.5)) * cellPixels_).toPoint(),
                          edgeTile(kind, side));
    });
}

void MapRenderer::drawHairlines(QImage& image, const Floor& floor, QRect cells) const
{
    std::array<QRgb, kindCount> inks{};
    std::array<QRgb, kindCount> kept{};
    for (const KindInfo& info : kindTable) {
        if (isOpen(info.kind))
            kept[int(info.kind)] = 0xffffffff;
        else
            inks[int(info.kind)] = isSolid(info.kind) ? 0xffececec
                                 : isDoor(info.kind)  ? 0xfff4c430
                                                      : 0xff8c9cc8;
    }
    auto* const pixels = reinterpret_cast<QRgb*>(image.bits());
    const int stride = image.width();
    // Masks rather than branches, which a maze would have mispredicted half the time.
    const auto line = [&, length = cellPixels_](QRgb* pixel, int step, Kind kind) {
        for (int along = 0; along < length; ++along, pixel += step)
            *pixel = (*pixel & kept[int(kind)]) | inks[int(kind)];
    };
    forEachPoint(cells, [&](QPoint point) {
        QRgb* const corner =
            pixels + ((point.y() - cells.top()) * stride + point.x() - cells.left()) * cellPixels_;
        line(corner, 1, floor.edge(point, Direction::North));
        line(corner, stride, floor.edge(point, Direction::West));
    });
}

const QImage& MapRenderer::edgeTile(Kind kind, Direction side)
{
    QImage& image = edgeTiles_[2 * int(kind) + int(isEastOrWest(side))];
    if (image.isNull()) {
        image = QImage(cellPixels_, cellPixels_, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        drawEdge(painter, image.rect(), kind, side);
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
