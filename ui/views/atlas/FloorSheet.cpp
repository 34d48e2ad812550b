#include "ui/views/atlas/FloorSheet.h"

#include "core/edit/OneWay.h"
#include "ui/views/Badges.h"
#include "ui/views/EdgeGlyphs.h"
#include "ui/views/EventOverlay.h"
#include "ui/views/MapMarks.h"
#include "ui/views/MapRenderer.h"
#include "ui/views/StoryOverlay.h"

#include <QFontMetrics>
#include <QPainter>
#include <QSet>

namespace meikyu {
namespace {

constexpr int titleHeight = 44;
constexpr int margin = MapViewport::rulerSize;
constexpr int badgeColumn = 36;
constexpr int leastWidth = 420;
constexpr int lineGap = 5;
/// A longer list would dwarf its map.
constexpr int mostEntries = 100;
constexpr int textFlags = Qt::TextWordWrap;

/// a to z, then aa and so on.
QString lettersFor(int index)
{
    constexpr int letterCount = 26;
    return (index >= letterCount ? lettersFor(index / letterCount - 1) : QString())
         + QChar('a' + index % letterCount);
}

} // namespace

QFont atlasFont()
{
    QFont font;
    font.setPixelSize(13);
    return font;
}

FloorSheet::FloorSheet(Atlas atlas, int floor, int cellSize, bool asVectors)
    : atlas_(std::move(atlas)), floor_(floor), asVectors_(asVectors),
      mapSize_(atlas_.dungeon.size() * cellSize + QSize(margin, margin))
{
    viewport_.setFrame(mapSize_, 1, atlas_.dungeon.size());
    viewport_.setCellPixels(cellSize);
    viewport_.centreOn(QRectF(atlas_.dungeon.rect()).center());
    mapSize_ += QSize(margin, margin / 2);
    size_ = {std::max(mapSize_.width(), leastWidth), titleHeight + mapSize_.height()};

    listEvents();
    if (unlisted_ > 0)
        entries_ << Entry{.text = Tr::tr("…and %1 more.").arg(unlisted_)};
    for (Entry& entry : entries_) {
        entry.height =
            QFontMetrics(atlasFont()).boundingRect(textRect(0), textFlags, entry.text).height()
            + lineGap;
        size_.rheight() += entry.height;
    }
}

void FloorSheet::draw(QPainter& painter) const
{
    painter.save();
    QFont title = atlasFont();
    title.setPixelSize(20);
    painter.setFont(title);
    painter.setPen(atlas_.style.text());
    painter.drawText(margin, titleHeight - 8,
                     painter.fontMetrics().elidedText(floorTitle(atlas_.dungeon, floor_),
                                                      Qt::ElideRight, size_.width() - margin));
    painter.translate(0, titleHeight);
    painter.setFont(atlasFont());
    drawRulers(painter, viewport_, coordinates(), std::nullopt, atlas_.style);
    drawMap(painter);
    drawMarks(painter);
    drawList(painter);
    painter.restore();
}

void FloorSheet::listEvents()
{
    int lettered = 0;
    const auto add = [&](Position place, std::optional<std::uint8_t> number, QRgb colour,
                         const QString& text) {
        if (entries_.size() == mostEntries)
            ++unlisted_;
        else
            entries_ << Entry{place.point(),
                              number ? QString::number(*number) : lettersFor(lettered++), colour,
                              coordinates().labelOf(place).section(' ', 1) + "  " + text};
    };
    atlas_.dungeon.forEachEvent([&](Position place, const Event& event) {
        const bool warps = event.target && isWarp(atlas_.dungeon.kind(place));
        QStringList parts;
        if (warps)
            parts << Tr::tr("Warps to %1").arg(coordinates().labelOf(*event.target));
        if (atlas_.withNotes && !event.note.isEmpty())
            parts << printable(event.note).trimmed();
        if (place.floor == floor_ && (event.number || !parts.isEmpty()))
            add(place, event.number, warps ? warpLinkColour : eventBadgeColour, parts.join('\n'));
        if (warps && event.target->floor == floor_)
            add(*event.target, std::nullopt, warpLinkColour,
                Tr::tr("The warp at %1 leads here").arg(coordinates().labelOf(place)));
    });
}

QRect FloorSheet::textRect(int top) const
{
    return {margin + badgeColumn, top, size_.width() - 2 * margin - badgeColumn, QWIDGETSIZE_MAX};
}

void FloorSheet::drawMap(QPainter& painter) const
{
    const Dungeon& dungeon = atlas_.dungeon;
    const Floor& cells = dungeon.floor(floor_);
    const auto squareAround = [this](QPointF middle) {
        return QRectF(viewport_.toWidget(middle - QPointF(0.5, 0.5)),
                      QSizeF(1, 1) * viewport_.cellSize());
    };
    if (asVectors_) {
        forEachPoint(cells.rect(), [&](QPoint point) {
            drawCell(painter, viewport_.rectOf(point), cells.at(point), atlas_.style,
                     wayThrough(dungeon, Position::at(point, floor_)));
        });
        forEachThinWall(cells, cells.rect(), [&](QPointF middle, Kind kind, Direction side) {
            drawEdge(painter, squareAround(middle), kind, side, atlas_.style);
        });
    } else {
        MapRenderer(atlas_.style)
            .draw(painter, viewport_.rectOf(cells.rect()), cells, viewport_.cellPixels());
    }
    forEachWrapOpening(dungeon, floor_, cells.rect(), [&](QPointF middle, Direction side) {
        drawWrapSign(painter, squareAround(middle), side, atlas_.style);
    });
}

void FloorSheet::drawMarks(QPainter& painter) const
{
    // The story gives as much away as the notes do.
    if (atlas_.withNotes)
        drawStory(painter, atlas_.dungeon, floor_,
                  [this](QPoint cell) { return viewport_.rectOf(cell); });
    if (const Position start = atlas_.dungeon.start(); start.floor == floor_)
        drawStart(painter, viewport_.rectOf(start.point()), start.facing);
    Badges badges(painter, viewport_.cellSize());
    QSet<QPoint> badged;
    for (const Entry& entry : entries_) {
        // A cell may have an event, and be where a warp leads too.
        const Qt::Alignment edge = badged.contains(entry.cell) ? Qt::AlignTop : Qt::AlignBottom;
        if (!entry.badge.isEmpty())
            badges.add(viewport_.rectOf(entry.cell), edge | Qt::AlignRight, entry.badge,
                       entry.colour);
        badged << entry.cell;
    }
}

void FloorSheet::drawList(QPainter& painter) const
{
    int top = mapSize_.height();
    for (const Entry& entry : entries_) {
        if (!entry.badge.isEmpty())
            Badges(painter, badgeColumn)
                .add(QRectF(margin, top + 1, badgeColumn - 6, entry.height),
                     Qt::AlignTop | Qt::AlignRight, entry.badge, entry.colour);
        painter.setFont(atlasFont());
        painter.setPen(atlas_.style.text());
        painter.drawText(textRect(top), textFlags, entry.text);
        top += entry.height;
    }
}

} // namespace meikyu
