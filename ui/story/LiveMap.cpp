#include "ui/story/LiveMap.h"

#include "ui/views/MapMarks.h"
#include "ui/views/StoryOverlay.h"

#include <QPaintEvent>
#include <QPainter>

namespace meikyu {

LiveMap::LiveMap(const Plot& plot) : plot_(plot), state_(StoryState::atStart(plot))
{
    setMinimumSize(200, 200);
    setAccessibleName(Tr::tr("Map"));
}

void LiveMap::display(const StoryState& state)
{
    if (std::exchange(state_, state) != state)
        update();
}

void LiveMap::paintEvent(QPaintEvent* /*event*/)
{
    const int index = state_.party.floor;
    Floor floor = plot_.dungeon().floor(index);
    floor.forEachStoryEvent([&](QPoint point, Site site, const StoryEvent&) {
        const Spot spot{index, point, site};
        if (spot.isEdge())
            floor.setEdge(point, *spot.side(), kindNow(plot_, state_, spot));
        else
            floor.set(point, floor.at(point).becoming(kindNow(plot_, state_, spot)));
    });

    constexpr int margin = 8;
    const QSize cells = floor.size();
    const int pixels = std::max(1, int(std::min(double(width() - margin) / cells.width(),
                                                double(height() - margin) / cells.height())
                                       * devicePixelRatio()));
    const double side = pixels / devicePixelRatio();
    const QPoint origin =
        (QRectF(rect()).center() - QPointF(cells.width(), cells.height()) * side / 2).toPoint();
    const auto rectOf = [&](QPoint cell) {
        return QRectF(origin + QPointF(cell) * side, QSizeF(side, side));
    };

    QPainter painter(this);
    painter.fillRect(rect(), QColor(0x1b1d24));
    renderer_.draw(painter, QRectF(origin, QSizeF(cells) * side), floor, pixels);
    drawStory(painter, plot_.dungeon(), index, rectOf);
    drawParty(painter, rectOf(state_.party.point()), state_.party.facing);
}

} // namespace meikyu
