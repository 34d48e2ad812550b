#include "ui/views/StoryOverlay.h"

#include "core/model/story/Outline.h"
#include "ui/document/Document.h"
#include "ui/views/Badges.h"
#include "ui/views/EventOverlay.h"
#include "ui/views/Icons.h"
#include "ui/views/MapMarks.h"

#include <QPainter>

namespace meikyu {
namespace {

/// With more ties than this on a floor, only those of the chosen spot are drawn.
constexpr int mostTies = 24;
/// With more than this in the whole dungeon, only the chosen spot names the floor that it leads to.
constexpr int mostTiesNamed = 4 * mostTies;
/// Glyphs are dots when they would be smaller than this, or more than so many.
constexpr int leastGlyphPixels = 9;
constexpr int mostGlyphs = 300;
constexpr QRgb darkTint = 0x70140a50;

void drawTies(QPainter& painter, QList<Tie> ties, int floor,
              const std::function<QRectF(QPoint)>& rectOf, std::optional<Spot> chosen)
{
    const auto isChosen = [&](const Tie& tie) { return tie.from == chosen || tie.to == chosen; };
    ties.removeIf([&](const Tie& tie) { return tie.from.floor != floor && tie.to.floor != floor; });
    if (ties.size() > mostTies)
        ties.removeIf(std::not_fn(isChosen));
    const auto centreOf = [&](Spot spot) { return glyphRectOf(spot, rectOf(spot.point)).center(); };
    for (const Tie& tie : ties) {
        QColor colour(tie.isJourney ? warpLinkColour : storyColour);
        colour.setAlphaF(isChosen(tie) ? 1.0F : 0.6F);
        painter.setPen(QPen(colour, isChosen(tie) ? 2.5 : 1.5, Qt::DashLine));
        if (tie.from.floor == tie.to.floor)
            painter.drawLine(centreOf(tie.from), centreOf(tie.to));
        if (const double radius = rectOf({}).width() * 0.2;
            tie.isJourney && tie.to.floor == floor) {
            painter.setPen(QPen(colour, 2));
            painter.drawEllipse(centreOf(tie.to), radius, radius);
        }
    }
}

/// Names the floor at the other end of each tie that leaves this one.
void drawFarEnds(QPainter& painter, const QList<Tie>& ties, int floor,
                 const std::function<QRectF(QPoint)>& rectOf, std::optional<Spot> chosen)
{
    Badges badges(painter, rectOf({}).width());
    QList<Spot> named;
    for (const Tie& tie : ties) {
        const auto [here, there] =
            tie.from.floor == floor ? std::pair(tie.from, tie.to) : std::pair(tie.to, tie.from);
        if (here.floor != floor || there.floor == floor || named.contains(here)
            || (ties.size() > mostTiesNamed && here != chosen))
            continue;
        named << here;
        badges.add(glyphRectOf(here, rectOf(here.point)).adjusted(-4, -6, 6, 4),
                   Qt::AlignTop | Qt::AlignRight, floorLabel(there.floor),
                   tie.isJourney ? warpLinkColour : storyColour);
    }
}

} // namespace

QRectF glyphRectOf(Spot spot, const QRectF& cell)
{
    QRectF rect(QPointF(), cell.size() * (spot.isEdge() ? 0.58 : 0.76));
    rect.moveCenter(spot.isEdge() ? sideOf(cell, *spot.side()).center() : cell.center());
    return rect;
}

void drawStory(QPainter& painter, const Dungeon& dungeon, int floor,
               const std::function<QRectF(QPoint)>& rectOf, std::optional<Spot> chosen)
{
    const Outline outline = outlineOf(dungeon);
    const bool areMany = dungeon.floor(floor).storyEvents().size() > mostGlyphs;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, !areMany);
    drawTies(painter, outline.ties, floor, rectOf, chosen);
    for (const auto& [spot, id] : outline.events) {
        if (spot.floor != floor)
            continue;
        const QRectF rect = glyphRectOf(spot, rectOf(spot.point));
        if (areMany || rect.width() < leastGlyphPixels) {
            painter.fillRect(rect, QColor(storyColour));
            continue;
        }
        painter.setPen(spot == chosen ? QPen(Qt::white, 2)
                                      : QPen(QColor(storyColour).darker(170), 1));
        painter.setBrush(QColor(0x20, 0x1c, 0x10, 235));
        painter.drawRoundedRect(rect, 25, 25, Qt::RelativeSize);
        const double inset = rect.width() * 0.08;
        drawSvg(painter, QString("icons/story-") + id, rect.adjusted(inset, inset, -inset, -inset),
                storyColour);
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
    if (chosen)
        drawFarEnds(painter, outline.ties, floor, rectOf, chosen);
    painter.restore();
}

MapView::Overlay storyOverlay(const Document& document, const MapLayers& layers)
{
    return [&](QPainter& painter, const MapViewport& viewport) {
        const Dungeon& dungeon = document.dungeon();
        if (!dungeon.story() || !layers.events)
            return;
        if (dungeon.story()->darkMarks)
            tintCells(painter, viewport, [&](QPoint cell) {
                return document.floor().at(cell).marked() ? darkTint : 0U;
            });
        const Spot chosen = document.chosenSpot();
        if (chosen.isEdge()) {
            painter.setPen(QPen(QColor(storyColour), 4, Qt::SolidLine, Qt::RoundCap));
            painter.drawLine(sideOf(viewport.rectOf(chosen.point), *chosen.side()));
        }
        drawStory(
            painter, dungeon, document.floorIndex(),
            [&](QPoint cell) { return viewport.rectOf(cell); }, chosen);
    };
}

} // namespace meikyu
