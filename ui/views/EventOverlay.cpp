#include "ui/views/EventOverlay.h"

#include "ui/views/Badges.h"

#include <QFont>
#include <QPainter>

namespace meikyu {
namespace {

/// More lines than this hide the map, and take longer than a frame to draw. Only the chosen cell's
/// are drawn then.
constexpr int mostLinks = 32;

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

template <typename Visit>
void forEachEventInView(const MapViewport& viewport, const Floor& floor, const Visit& visit)
{
    const QRect visible = viewport.visibleCells();
    for (const auto [index, event] : floor.events().asKeyValueRange()) {
        if (const QPoint point = floor.pointOf(index); visible.contains(point))
            visit(viewport.rectOf(point), event);
    }
}

} // namespace

MapView::Overlay eventOverlay(const Document& document, const MapLayers& layers)
{
    return [&](QPainter& painter, const MapViewport& viewport) {
        Badges badges(painter, viewport.cellSize());
        if (layers.events) {
            painter.setRenderHint(QPainter::Antialiasing);
            drawLinks(painter, badges, viewport, document);
            painter.setRenderHint(QPainter::Antialiasing, false);
            forEachEventInView(
                viewport, document.floor(), [&](const QRectF& cell, const Event& event) {
                    if (event.number || !event.note.isEmpty())
                        badges.add(cell, Qt::AlignBottom | Qt::AlignRight,
                                   event.number ? QString::number(*event.number) : "…",
                                   eventBadgeColour);
                });
        }
        if (layers.notes) {
            forEachEventInView(
                viewport, document.floor(), [&](const QRectF& cell, const Event& event) {
                    if (!event.note.isEmpty())
                        badges.addBeneath(cell, event.note.trimmed().section('\n', 0, 0));
                });
        }
    };
}

} // namespace meikyu
