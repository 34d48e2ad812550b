#include "ui/views/atlas/AtlasLegend.h"

#include "ui/views/EdgeGlyphs.h"
#include "ui/views/MapMarks.h"
#include "ui/views/MapRenderer.h"
#include "ui/views/atlas/FloorSheet.h"

#include <QPainter>

namespace meikyu {
namespace {

constexpr int margin = MapViewport::rulerSize;
constexpr int columnWidth = 230;
constexpr int swatchSide = 26;
constexpr int rowHeight = swatchSide + 6;

} // namespace

AtlasLegend::AtlasLegend(const Atlas& atlas, const QList<int>& floors, int width)
    : style_(atlas.style), columns_(std::max(1, (width - margin) / columnWidth))
{
    std::array<bool, kindCount> inCells{};
    std::array<bool, kindCount> onEdges{};
    bool wraps = false;
    for (const int index : floors) {
        const Floor& floor = atlas.dungeon.floor(index);
        forEachPoint(floor.rect(), [&](QPoint point) {
            inCells[int(floor.at(point).kind())] = true;
            onEdges[int(floor.edge(point, Direction::North))] =
                onEdges[int(floor.edge(point, Direction::West))] = true;
        });
        forEachWrapOpening(atlas.dungeon, index, floor.rect(),
                           [&](QPointF, Direction) { wraps = true; });
    }

    const MapStyle style = style_;
    if (floors.contains(atlas.dungeon.start().floor))
        signs_ << Sign{Tr::tr("Start"), [](QPainter& painter, const QRect& rect) {
                           drawStart(painter, rect.adjusted(2, 4, 16, 18), Direction::North);
                       }};
    for (const KindInfo& info : kindTable) {
        const Kind kind = info.kind;
        if (onEdges[int(kind)] && !isOpen(kind))
            signs_ << Sign{kindName(kind), [=](QPainter& painter, const QRect& rect) {
                               drawEdge(painter, rect, kind, Direction::North, style);
                           }};
        if (inCells[int(kind)] && kind != Kind::Passage)
            signs_ << Sign{kindName(kind), [=](QPainter& painter, const QRect& rect) {
                               drawCell(painter, rect, Cell::plain(kind), style);
                           }};
    }
    if (wraps)
        signs_ << Sign{Tr::tr("Leads round to the far side"),
                       [=](QPainter& painter, const QRect& rect) {
                           drawWrapSign(painter, rect, Direction::East, style);
                       }};
}

int AtlasLegend::height() const
{
    return int(signs_.size() + columns_ - 1) / columns_ * rowHeight + 3 * margin / 2;
}

void AtlasLegend::draw(QPainter& painter) const
{
    painter.setFont(atlasFont());
    for (int index = 0; index < signs_.size(); ++index) {
        const QRect swatch(margin + index % columns_ * columnWidth,
                           margin / 2 + index / columns_ * rowHeight, swatchSide, swatchSide);
        signs_[index].draw(painter, swatch);
        painter.setPen(style_.text());
        painter.drawText(swatch.right() + 8, swatch.center().y() + 5, signs_[index].name);
    }
}

} // namespace meikyu
