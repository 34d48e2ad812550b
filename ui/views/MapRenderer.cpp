#include "ui/views/MapRenderer.h"

#include "core/edit/OneWay.h"
#include "ui/views/EdgeGlyphs.h"

#include <QPainter>

#include <algorithm>
#include <vector>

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

void forEachWrapOpening(const Dungeon& dungeon, int floor, QRect cells,
                        const std::function<void(QPointF, Direction)>& visit)
{
    if (!dungeon.options().wraps)
        return;
    const QRect all = dungeon.rect();
    const std::array corners{all.topLeft(), all.topRight(), all.bottomRight(), all.bottomLeft()};
    for (const Direction side : allDirections) {
        forEachPoint(
            QRect::span(corners[int(side)], corners[int(clockwise(side))]) & cells,
            [&](QPoint point) {
                const Position from = Position::at(point, floor, side);
                if (!isSolid(dungeon.kind(from)) && dungeon.passRule(from) != PassRule::Stop)
                    visit(QPointF(point + from.ahead().point()) / 2 + QPointF(0.5, 0.5), side);
            });
    }
}

void MapRenderer::setStyle(MapStyle style)
{
    if (std::exchange(style_, style) != style)
        cellPixels_ = 0;
}

void MapRenderer::drawCells(QPainter& painter, const QRectF& target, const Floor& floor,
                            QRect cells, int cellPixels)
{
    setCellPixels(cellPixels);
    const Dungeon alone(QList<Floor>{floor});
    QImage image(cells.size() * cellPixels, QImage::Format_RGB32);
    std::array<const QRgb*, 256> pixelsOf{};
    std::vector<const QRgb*> row(cells.width());
    for (int y = 0; y < cells.height(); ++y) {
        for (int x = 0; x < cells.width(); ++x) {
            const QPoint point = cells.topLeft() + QPoint(x, y);
            const Cell cell = floor.at(point);
            const QRgb*& pixels = pixelsOf[cell.byte()];
            if (pixels == nullptr || isOneWay(cell.kind()))
                pixels = reinterpret_cast<const QRgb*>(
                    tile(cell, wayThrough(alone, Position::at(point, 0))).constBits());
            row[x] = pixels;
        }
        for (int line = 0; line < cellPixels; ++line) {
            auto* out = reinterpret_cast<QRgb*>(image.scanLine(y * cellPixels + line));
            for (const QRgb* pixels : row)
                out = std::copy_n(pixels + line * cellPixels, cellPixels, out);
        }
    }
    if (floor.hasEdges() && cellPixels < smallestEdgeGlyph)
        drawHairlines(image, floor, cells);
    painter.drawImage(target, image);
}

void MapRenderer::drawWalls(QPainter& painter, const QRectF& target, const Floor& floor,
                            QRect cells, int cellPixels)
{
    if (!floor.hasEdges() || cellPixels < smallestEdgeGlyph || cells.isEmpty())
        return;
    setCellPixels(cellPixels);
    const double scale = target.width() / (cells.width() * cellPixels);
    painter.save();
    painter.translate(target.topLeft());
    painter.scale(scale, scale);
    forEachThinWall(floor, cells, [&](QPointF middle, Kind kind, Direction side) {
        const QImage& image = edgeTile(kind, side);
        painter.drawImage(
            ((middle - cells.topLeft()) * cellPixels - QRectF(image.rect()).center()).toPoint(),
            image);
    });
    painter.restore();
}

void MapRenderer::draw(QPainter& painter, const QRectF& target, const Floor& floor, int cellPixels)
{
    drawCells(painter, target, floor, floor.rect(), cellPixels);
    drawWalls(painter, target, floor, floor.rect(), cellPixels);
}

void MapRenderer::setCellPixels(int cellPixels)
{
    if (std::exchange(cellPixels_, cellPixels) != cellPixels) {
        tiles_.fill({});
        edgeTiles_.fill({});
    }
}

void MapRenderer::drawHairlines(QImage& image, const Floor& floor, QRect cells) const
{
    std::array<QRgb, kindCount> inks{};
    std::ranges::transform(kindTable, inks.begin(), [this](const KindInfo& info) {
        return edgeInk(info.kind, style_).rgb();
    });
    auto* const pixels = reinterpret_cast<QRgb*>(image.bits());
    const int stride = image.width();
    const auto line = [&](QRgb* pixel, int step, Kind kind) {
        for (int along = 0; along < cellPixels_ && !isOpen(kind); ++along)
            pixel[along * step] = inks[int(kind)];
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
        // An even breadth puts the middle of the wall between two pixels, on the grid line.
        const int half = int(halfWallWidth(cellPixels_));
        const QSize size(cellPixels_ + 2 * half, isSolid(kind) ? 2 * half : cellPixels_ / 2 * 2);
        image = QImage(isEastOrWest(side) ? size.transposed() : size,
                       QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QRectF square(0, 0, cellPixels_, cellPixels_);
        square.moveCenter(QRectF(image.rect()).center());
        QPainter painter(&image);
        drawEdge(painter, square, kind, side, style_);
    }
    return image;
}

const QImage& MapRenderer::tile(Cell cell, std::optional<Direction> way)
{
    QImage& image = tiles_[way ? int(*way) : tiles_.size() - 1][cell.byte()];
    if (image.isNull()) {
        image = QImage(cellPixels_, cellPixels_, QImage::Format_RGB32);
        QPainter painter(&image);
        drawCell(painter, image.rect(), cell, style_, way);
    }
    return image;
}

} // namespace meikyu
