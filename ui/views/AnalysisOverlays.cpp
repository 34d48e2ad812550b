#include "ui/views/AnalysisOverlays.h"

#include "ui/views/Icons.h"
#include "ui/views/MapMarks.h"

#include <QPainter>

#include <climits>

namespace meikyu {
namespace {

using Result = Analysis::Result;

/// Smaller cells are only tinted: badges and figures would hide the map.
constexpr double leastCellForBadges = 9;
constexpr double leastCellForFigures = 20;

void drawProblems(QPainter& painter, const MapViewport& viewport, const Result& result, int floor)
{
    const Floor& cells = result.project.dungeon.floor(floor);
    const int first = floor * result.project.dungeon.cellsPerFloor();
    const bool badges = viewport.cellSize() >= leastCellForBadges;
    std::vector<QRgb> tints(result.project.dungeon.cellsPerFloor());
    QList<const Problem*> here;
    // Backwards, so that errors cover warnings.
    for (qsizetype number = result.report.problems.size() - 1; number >= 0; --number) {
        const Problem& problem = result.report.problems[number];
        const QRgb tint =
            problem.isError() ? qRgba(255, 40, 40, badges ? 90 : 220) : qRgba(255, 170, 0, 70);
        for (const int index : problem.region) {
            if (unsigned(index - first) < tints.size())
                tints[index - first] = tint;
        }
        if (problem.place.floor == floor) {
            tints[cells.indexOf(problem.place.point())] = tint;
            here << &problem;
        }
    }
    tintCells(painter, viewport, [&](QPoint point) { return tints[cells.indexOf(point)]; });
    if (!badges)
        return;
    const QRect visible = viewport.visibleCells();
    const int size = std::clamp(int(viewport.cellSize() * 0.45), 9, 20);
    const QPixmap error = icon("error").pixmap({size, size}, viewport.pixelRatio());
    const QPixmap warning = icon("warning").pixmap({size, size}, viewport.pixelRatio());
    for (const Problem* problem : std::as_const(here)) {
        if (visible.contains(problem->place.point()))
            painter.drawPixmap(viewport.rectOf(problem->place.point()).topLeft(),
                               problem->isError() ? error : warning);
    }
}

void drawDistances(QPainter& painter, const MapViewport& viewport, const Result& result, int floor)
{
    const auto distanceAt = [&](QPoint point) {
        return result.distances[Position::at(point, floor)];
    };
    int nearest = INT_MAX;
    int farthest = 0;
    forEachPoint(result.project.dungeon.rect(), [&](QPoint point) {
        if (distanceAt(point) != unreachable)
            nearest = std::min(nearest, distanceAt(point));
        farthest = std::max(farthest, distanceAt(point));
    });
    tintCells(painter, viewport, [&](QPoint point) {
        if (distanceAt(point) == unreachable)
            return qRgba(0, 0, 0, 130);
        const int heat =
            int(255LL * (distanceAt(point) - nearest) / std::max(1, farthest - nearest));
        return qRgba(20 + heat * 4 / 5, 130 - heat / 3, 230 - heat * 3 / 4, 140);
    });
    if (viewport.cellSize() < leastCellForFigures)
        return;
    QFont font = painter.font();
    font.setPixelSize(int(viewport.cellSize() * (farthest > 999 ? 0.3 : 0.42)));
    painter.setFont(font);
    painter.setPen(Qt::white);
    forEachPoint(viewport.visibleCells(), [&](QPoint point) {
        if (distanceAt(point) != unreachable)
            painter.drawText(viewport.rectOf(point), Qt::AlignCenter,
                             QString::number(distanceAt(point)));
    });
}

void drawSecrets(QPainter& painter, const MapViewport& viewport, const Result& result, int floor)
{
    tintCells(painter, viewport, [&](QPoint point) {
        const Position cell = Position::at(point, floor);
        const bool isSecret =
            result.distances[cell] != unreachable && result.honestDistances[cell] == unreachable;
        return isSecret ? qRgba(190, 80, 255, 150) : qRgba(0, 0, 0, 130);
    });
    drawCaption(painter, viewport, Tr::tr("Purple cells can be reached only through false walls."));
}

void drawRoute(QPainter& painter, const MapViewport& viewport, const Result& result, int floor)
{
    QList<QLineF> lines;
    for (const Link& link : result.route.value_or(Route())) {
        if (link.from.floor == floor && !link.isClimb())
            lines << QLineF(viewport.rectOf(link.from.point()).center(),
                            viewport.rectOf(link.from.ahead().point()).center());
    }
    const double width = std::max(1.0, viewport.cellSize() / 8);
    for (const QPen& pen : {QPen(Qt::black, width + 2), QPen(QColor(0x5cff9d), width)}) {
        painter.setPen(pen);
        painter.drawLines(lines);
    }
    drawCaption(
        painter, viewport,
        Tr::tr("From the start to %1. %2")
            .arg(placeLabel(result.goal), routeSummary(result.project.dungeon, result.route)));
}

} // namespace

MapView::Overlay analysisOverlay(const Document& document, const Analysis& analysis)
{
    return [&](QPainter& painter, const MapViewport& viewport) {
        if (!analysis.fitsDocument())
            return;
        const Result& result = analysis.result();
        drawProblems(painter, viewport, result, document.floorIndex());
        switch (result.overlay) {
        case Analysis::Overlay::None: break;
        case Analysis::Overlay::Distances:
            drawDistances(painter, viewport, result, document.floorIndex());
            break;
        case Analysis::Overlay::Secrets:
            drawSecrets(painter, viewport, result, document.floorIndex());
            break;
        case Analysis::Overlay::ShortestRoute:
            drawRoute(painter, viewport, result, document.floorIndex());
            break;
        }
    };
}

} // namespace meikyu
