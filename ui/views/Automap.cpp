#include "ui/views/Automap.h"

#include "ui/views/Glyphs.h"
#include "ui/views/MapMarks.h"

#include <QPainter>

namespace meikyu {
namespace {

constexpr int compassHeight = 104;
/// Cells are as large as lets the whole floor show, within these bounds.
constexpr int leastCellSize = 22;
constexpr int mostCellSize = 48;

void drawSides(QPainter& painter, const QRectF& rect, const SeenCell& seen)
{
    for (const Direction direction : allDirections) {
        const WallView view = seen.sides[int(direction)];
        if (view == WallView::Nothing)
            continue;
        const QLineF side = sideOf(rect, direction);
        const bool provedFalse = view == WallView::Wall && seen.passed[int(direction)];
        painter.setPen(QPen(Qt::white, 2, provedFalse ? Qt::DotLine : Qt::SolidLine));
        painter.drawLine(side);
        if (view == WallView::Door) {
            painter.setPen(QPen(screenColour(Colour::Yellow), 6, Qt::SolidLine, Qt::FlatCap));
            painter.drawLine(side.pointAt(0.25), side.pointAt(0.75));
        }
    }
}

} // namespace

Automap::Automap(const Playthrough& playthrough, QWidget* parent)
    : QWidget(parent), playthrough_(playthrough)
{
    setAccessibleName(Tr::tr("Automap"));
    setMinimumSize(10 * leastCellSize, compassHeight + 4 * leastCellSize);
}

void Automap::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    drawCompass(painter, QRectF(0, 0, width(), compassHeight));
    drawMap(painter, rect().adjusted(0, compassHeight, -1, -1));
}

void Automap::drawCompass(QPainter& painter, const QRectF& rect) const
{
    const QStringList letters{Tr::tr("N"), Tr::tr("E"), Tr::tr("S"), Tr::tr("W")};
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QColor(0x565c6c));
    painter.drawEllipse(rect.center(), 26, 26);
    for (const Direction direction : allDirections) {
        painter.setPen(QColor(direction == playthrough_.party().facing ? 0xff9a1f : 0x9298a8));
        painter.drawText(rect.translated(Position().moved(direction, 39).point()), Qt::AlignCenter,
                         letters[int(direction)]);
    }
    drawParty(painter, QRectF(rect.center() - QPointF(22, 22), QSizeF(44, 44)),
              playthrough_.party().facing);
    painter.restore();
}

void Automap::drawMap(QPainter& painter, const QRectF& rect) const
{
    painter.setPen(QColor(0x565c6c));
    painter.drawRect(rect);
    painter.setClipRect(rect.adjusted(1, 1, 0, 0));

    const Position party = playthrough_.party();
    const QSize floor = playthrough_.world().size();
    const int fitting =
        int(std::min(rect.width() / (floor.width() + 1), rect.height() / (floor.height() + 1)));
    const int cellSize = std::clamp(fitting, leastCellSize, mostCellSize);
    // A floor that fits stays still. Any other moves beneath the party.
    const Position middle = fitting >= leastCellSize && !playthrough_.world().options().wraps
                              ? Position{floor.width() / 2, floor.height() / 2, party.floor}
                              : party;
    const QPoint reach(int(rect.width()) / (2 * cellSize) + 1,
                       int(rect.height()) / (2 * cellSize) + 1);
    const auto rectOf = [&](QPoint offset) {
        return QRectF(rect.center().toPoint() + offset * cellSize - QPoint(cellSize, cellSize) / 2,
                      QSize(cellSize, cellSize));
    };
    const auto forEachSeen = [&](const auto& draw) {
        forEachPoint(QRect(-reach, reach), [&](QPoint offset) {
            const Position cell =
                playthrough_.world().wrapped(middle.east(offset.x()).south(offset.y()));
            if (playthrough_.world().contains(cell))
                draw(rectOf(offset), playthrough_.seen().value(playthrough_.world().indexOf(cell)));
        });
    };
    forEachSeen([&](const QRectF& cell, const SeenCell& seen) {
        if (!seen.ground)
            return;
        drawCell(painter, cell, *seen.ground);
        painter.fillRect(cell, QColor(120, 150, 220, seen.visited ? 95 : 35));
    });
    forEachSeen([&](const QRectF& cell, const SeenCell& seen) { drawSides(painter, cell, seen); });
    drawParty(painter, rectOf(party.point() - middle.point()), party.facing);
}

} // namespace meikyu
