#include "ui/views/MapPicture.h"

#include "ui/views/Glyphs.h"
#include "ui/views/MapMarks.h"
#include "ui/views/MapRenderer.h"
#include "ui/views/ScenePainter.h"

#include <QBuffer>
#include <QPainter>
#include <QSvgGenerator>

#include <algorithm>
#include <set>

namespace meikyu {
namespace {

using Drawing = std::function<void(QPainter&)>;

QByteArray pngOf(QSize size, const Drawing& draw)
{
    QImage image(size, QImage::Format_RGB32);
    QPainter painter(&image);
    draw(painter);
    painter.end();
    QBuffer buffer;
    image.save(&buffer, "PNG", 80);
    return buffer.data();
}

QByteArray svgOf(QSize size, const Drawing& draw)
{
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setSize(size);
    generator.setViewBox(QRect(QPoint(), size));
    generator.setResolution(96);
    generator.setTitle("Meikyu");
    generator.setDescription("Meikyu");
    QPainter painter(&generator);
    draw(painter);
    painter.end();
    return buffer.data();
}

/// A drawing as a group that <use> can repeat.
QByteArray svgGroup(const QByteArray& id, int side, const Drawing& draw)
{
    const QByteArray svg = svgOf({side, side}, draw);
    const qsizetype start = svg.indexOf("<g ");
    return "<g id=\"" + id + "\">" + svg.mid(start, svg.lastIndexOf("</svg>") - start) + "</g>\n";
}

/// The page around a map: its title, coordinates and legend.
class Sheet {
public:
    Sheet(const Dungeon& dungeon, int index)
        : floor_(dungeon.floor(index)), title_(floorTitle(dungeon, index))
    {
        forEachPoint(floor_.rect(),
                     [&](QPoint point) { legend_.emplace(false, floor_.at(point).kind()); });
        forEachThinWall(floor_, floor_.rect(),
                        [&](QPointF, Kind kind, Direction) { legend_.emplace(true, kind); });
        const int cell = std::clamp(2048 / std::max(dungeon.width(), dungeon.height()), 8, 36);
        mapSize_ = dungeon.size() * cell + QSize(MapViewport::rulerSize, MapViewport::rulerSize);
        viewport_.setFrame(mapSize_, 1, dungeon.size());
        viewport_.setCellPixels(cell);
        viewport_.centreOn(QRectF(dungeon.rect()).center());
    }

    QSize size() const
    {
        return {mapSize_.width() + legendWidth,
                titleHeight
                    + std::max(mapSize_.height(),
                               MapViewport::rulerSize + int(legend_.size()) * legendRow)
                    + margin};
    }
    int cellPixels() const { return viewport_.cellPixels(); }
    QPoint cornerOf(QPointF cell) const
    {
        return viewport_.toWidget(cell).toPoint() + QPoint(0, titleHeight);
    }

    void draw(QPainter& painter) const
    {
        painter.fillRect(QRect(QPoint(), size()), QColor(0x1b1d24));
        QFont font = painter.font();
        font.setPixelSize(18);
        painter.setFont(font);
        painter.setPen(Qt::white);
        painter.drawText(MapViewport::rulerSize, titleHeight - 8, title_);

        font.setPixelSize(13);
        painter.setFont(font);
        painter.translate(0, titleHeight);
        drawRulers(painter, viewport_, std::nullopt);
        QRect swatch(mapSize_.width() + margin, MapViewport::rulerSize, legendRow - 6,
                     legendRow - 6);
        for (const auto& [isThin, kind] : legend_) {
            drawCell(painter, swatch, isThin ? Cell() : Cell::plain(kind));
            if (isThin)
                drawEdge(painter, swatch, kind, Direction::North);
            painter.setPen(Qt::white);
            painter.drawText(swatch.right() + 10, swatch.center().y() + 5, kindName(kind));
            swatch.translate(0, legendRow);
        }
        painter.resetTransform();
    }

private:
    static constexpr int titleHeight = 40;
    static constexpr int legendWidth = 280;
    static constexpr int legendRow = 32;
    static constexpr int margin = 20;

    const Floor& floor_;
    QString title_;
    std::set<std::pair<bool, Kind>> legend_; ///< Each kind on the floor, and whether it is thin.
    QSize mapSize_;
    MapViewport viewport_;
};

} // namespace

QByteArray mapPng(const Dungeon& dungeon, int floor)
{
    const Sheet sheet(dungeon, floor);
    return pngOf(sheet.size(), [&](QPainter& painter) {
        sheet.draw(painter);
        painter.drawImage(
            sheet.cornerOf({}),
            MapRenderer().render(dungeon.floor(floor), dungeon.rect(), sheet.cellPixels()));
    });
}

QByteArray mapSvg(const Dungeon& dungeon, int floor)
{
    const Sheet sheet(dungeon, floor);
    const int side = sheet.cellPixels();
    QMap<QByteArray, QByteArray> groups;
    QByteArray uses;
    const auto place = [&](const QByteArray& id, QPoint corner, const Drawing& draw) {
        if (!groups.contains(id))
            groups[id] = svgGroup(id, side, draw);
        uses += "<use xlink:href=\"#" + id + "\" x=\"" + QByteArray::number(corner.x()) + "\" y=\""
              + QByteArray::number(corner.y()) + "\"/>\n";
    };
    forEachPoint(dungeon.rect(), [&](QPoint point) {
        const Cell cell = dungeon.floor(floor).at(point);
        place("cell" + QByteArray::number(cell.byte()), sheet.cornerOf(point),
              [&](QPainter& painter) { drawCell(painter, QRect(0, 0, side, side), cell); });
    });

    forEachThinWall(dungeon.floor(floor), dungeon.rect(),
                    [&](QPointF middle, Kind kind, Direction direction) {
                        place(infoOf(kind).id + QByteArray(isEastOrWest(direction) ? "-v" : "-h"),
                              sheet.cornerOf(middle - QPointF(0.5, 0.5)), [&](QPainter& painter) {
                                  drawEdge(painter, QRect(0, 0, side, side), kind, direction);
                              });
                    });

    QByteArray svg = svgOf(sheet.size(), [&](QPainter& painter) { sheet.draw(painter); });
    return svg.insert(svg.lastIndexOf("</svg>"),
                      "<defs>\n" + groups.values().join() + "</defs>\n" + uses);
}

QByteArray viewPng(const Dungeon& dungeon, Position party)
{
    const QRect picture(0, 0, 1200, 900);
    return pngOf(picture.size(), [&](QPainter& painter) {
        drawScene(painter, picture, sceneFrom(dungeon, party));
    });
}

} // namespace meikyu
