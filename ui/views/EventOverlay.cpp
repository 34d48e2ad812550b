#include "ui/views/EventOverlay.h"

#include "core/base/Entries.h"
#include "ui/views/Badges.h"
#include "ui/views/MapMarks.h"

#include <QFont>
#include <QPainter>

namespace meikyu {
namespace {

/// More lines than this hide the map, and take longer than a frame to draw. Only the chosen cell's
/// are drawn then.
constexpr int mostLinks = 32;

/// With more events than this in view, their cells are only tinted until the map is zoomed in.
constexpr int mostBadges = 500;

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

void drawLink(QPainter& painter, Badges& badges, const MapViewport& viewport, const WarpLink& link,
              int floor)
{
    const QRectF from = viewport.rectOf(link.warp.point());
    const QRectF to = viewport.rectOf(link.target.point());
    const double radius = std::max(3.0, to.width() * 0.3);
    if (link.target.floor == floor) {
        painter.setPen(QPen(QColor(warpLinkColour), 2));
        painter.drawEllipse(to.center(), radius, radius);
    }
    if (link.warp.floor == link.target.floor) {
        painter.setPen(QPen(QColor(warpLinkColour), 1.5, Qt::DashLine));
        painter.drawLine(from.center(), to.center());
    } else if (link.warp.floor == floor) {
        badges.add(from, Qt::AlignTop | Qt::AlignRight, "→" + floorLabel(link.target.floor),
                   warpLinkColour);
    } else {
        badges.add(to, Qt::AlignTop | Qt::AlignRight, floorLabel(link.warp.floor) + "→",
                   warpLinkColour);
    }
}

void drawLinks(QPainter& painter, Badges& badges, const MapViewport& viewport,
               const Document& document)
{
    QList<WarpLink> links = linksOn(document.dungeon(), document.floorIndex());
    if (const Position chosen = document.chosenCell(); links.size() > mostLinks)
        links.removeIf([&](const WarpLink& link) {
            return !link.warp.sameCell(chosen) && !link.target.sameCell(chosen);
        });
    for (const WarpLink& link : links.mid(0, mostLinks))
        drawLink(painter, badges, viewport, link, document.floorIndex());
}

/// The cells in view whose events have a number or a note.
QList<QPoint> labelledCells(const MapViewport& viewport, const Floor& floor)
{
    const QRect visible = viewport.visibleCells();
    QList<QPoint> cells;
    for (const auto [index, event] : entriesOf(floor.events())) {
        if (const QPoint point = floor.pointOf(index);
            visible.contains(point) && (event.number || !event.note.isEmpty()))
            cells << point;
    }
    return cells;
}

void drawBadges(QPainter& painter, Badges& badges, const MapViewport& viewport, const Floor& floor,
                const QList<QPoint>& cells)
{
    if (cells.size() > mostBadges) {
        Area area;
        for (const QPoint cell : cells)
            area.add(cell);
        tintCells(painter, viewport, [&](QPoint cell) {
            return area.contains(cell) ? 0x90000000 | eventBadgeColour : 0;
        });
        return;
    }
    for (const QPoint cell : cells) {
        const std::optional<std::uint8_t> number = floor.event(cell).number;
        badges.add(viewport.rectOf(cell), Qt::AlignBottom | Qt::AlignRight,
                   number ? QString::number(*number) : "…", eventBadgeColour);
    }
}

} // namespace

MapView::Overlay eventOverlay(const Document& document, const MapLayers& layers)
{
    return [&](QPainter& painter, const MapViewport& viewport) {
        Badges badges(painter, viewport.cellSize());
        const QList<QPoint> cells = labelledCells(viewport, document.floor());
        if (layers.events) {
            painter.setRenderHint(QPainter::Antialiasing);
            drawLinks(painter, badges, viewport, document);
            painter.setRenderHint(QPainter::Antialiasing, false);
            drawBadges(painter, badges, viewport, document.floor(), cells);
        }
        for (const QPoint cell : layers.notes ? cells.mid(0, mostBadges) : QList<QPoint>()) {
            if (const QString note = document.floor().event(cell).note.trimmed(); !note.isEmpty())
                badges.addBeneath(viewport.rectOf(cell), note.section('\n', 0, 0));
        }
    };
}

} // namespace meikyu
