#include "ui/views/EventOverlay.h"

#include "ui/views/MapMarks.h"

#include <QFont>
#include <QPainter>

namespace meikyu {
namespace {

constexpr QRgb linkColour = 0xff7ad9;
constexpr QRgb tagColour = 0x8fe3ff;
/// More lines than this hide the map, and take longer than a frame to draw. Only the chosen cell's
/// are drawn then.
constexpr int mostLinks = 32;
/// Smaller cells have no room for a tag, and are tinted instead.
constexpr double leastCellForTags = 16;

/// A fixed warp with at least one end on the floor shown.
struct WarpLink {
    Position warp;
    Position target;
};

QList<WarpLink> linksOn(const Dungeon& dungeon, int floor)
{
    QList<WarpLink> links;
    dungeon.forEachEvent([&](Position place, const Event& event) {
        if (event.target && (place.floor == floor || event.target->floor == floor)
            && isWarp(dungeon.kind(place)))
            links << WarpLink{place, *event.target};
    });
    return links;
}

/// A small label in a corner of the cell.
void drawTag(QPainter& painter, const QRectF& cell, const QString& text, QRgb colour,
             Qt::Alignment corner)
{
    const QRectF bounds = painter.boundingRect(cell, int(corner), text).adjusted(-2, 1, 1, -1);
    painter.fillRect(bounds, QColor(colour));
    painter.setPen(Qt::black);
    painter.drawText(bounds, Qt::AlignCenter | Qt::TextDontClip, text);
}

void drawLink(QPainter& painter, const MapViewport& viewport, const WarpLink& link, int floor)
{
    const QRectF from = viewport.rectOf(link.warp.point());
    const QRectF to = viewport.rectOf(link.target.point());
    const double radius = std::max(3.0, to.width() * 0.3);
    if (link.target.floor == floor) {
        painter.setPen(QPen(QColor(linkColour), 2));
        painter.drawEllipse(to.center(), radius, radius);
    }
    if (link.warp.floor == link.target.floor) {
        painter.setPen(QPen(QColor(linkColour), 1.5, Qt::DashLine));
        painter.drawLine(from.center(), to.center());
    } else if (link.warp.floor == floor) {
        drawTag(painter, from, "→" + floorLabel(link.target.floor), linkColour,
                Qt::AlignTop | Qt::AlignRight);
    } else {
        drawTag(painter, to, floorLabel(link.warp.floor) + "→", linkColour,
                Qt::AlignTop | Qt::AlignLeft);
    }
}

void drawLinks(QPainter& painter, const MapViewport& viewport, const Document& document)
{
    QList<WarpLink> links = linksOn(document.dungeon(), document.floorIndex());
    if (const Position chosen = document.chosenCell(); links.size() > mostLinks)
        links.removeIf([&](const WarpLink& link) {
            return !link.warp.sameCell(chosen) && !link.target.sameCell(chosen);
        });
    for (const WarpLink& link : links.mid(0, mostLinks))
        drawLink(painter, viewport, link, document.floorIndex());
}

void drawTags(QPainter& painter, const MapViewport& viewport, const Floor& floor)
{
    const QRect visible = viewport.visibleCells();
    const bool hasRoom = viewport.cellSize() >= leastCellForTags;
    Area tinted;
    for (const auto [index, event] : floor.events().asKeyValueRange()) {
        const QPoint point = floor.pointOf(index);
        if (!visible.contains(point) || (!event.number && event.note.isEmpty()))
            continue;
        if (hasRoom)
            drawTag(painter, viewport.rectOf(point),
                    event.number ? QString::number(*event.number) : "…", tagColour,
                    Qt::AlignBottom | Qt::AlignRight);
        else
            tinted.add(point);
    }
    if (!tinted.isEmpty())
        tintCells(painter, viewport, [&](QPoint point) {
            return tinted.contains(point) ? 0xa0000000 | tagColour : 0;
        });
}

} // namespace

MapView::Overlay eventOverlay(const Document& document)
{
    return [&document](QPainter& painter, const MapViewport& viewport) {
        QFont font = painter.font();
        font.setPixelSize(std::clamp(int(viewport.cellSize() * 0.3), 9, 14));
        painter.setFont(font);
        drawTags(painter, viewport, document.floor());
        painter.setRenderHint(QPainter::Antialiasing);
        drawLinks(painter, viewport, document);
    };
}

} // namespace meikyu
