#include "ui/views/AnalysisOverlays.h"

#include "ui/views/Badges.h"
#include "ui/views/Icons.h"
#include "ui/views/MapMarks.h"

#include <QFont>
#include <QPainter>
#include <QPixmap>

#include <climits>

namespace meikyu {
namespace {

using Result = Analysis::Result;

using Overlay = Analysis::Overlay;

/// Dims the cells that an overlay has nothing to say about.
constexpr QRgb dimmed = qRgba(0, 0, 0, 130);

void markProblems(QPainter& painter, const MapViewport& viewport, const Result& result, int floor)
{
    const Dungeon& dungeon = result.project.dungeon;
    Area errors;
    Area warnings;
    for (const Problem& problem : result.report.problems) {
        Area& area = problem.isError() ? errors : warnings;
        if (problem.hasPlace() && problem.place.floor == floor)
            area.add(problem.place.point());
        for (const int index : problem.region) {
            if (const int offset = index - floor * dungeon.cellsPerFloor();
                offset >= 0 && offset < dungeon.cellsPerFloor())
                area.add(dungeon.floor(floor).pointOf(offset));
        }
    }
    markArea(painter, viewport, warnings, QColor(0xffb400), Hatch::Rising);
    markArea(painter, viewport, errors, QColor(0xff4a4a), Hatch::Rising);
}

void drawProblemBadges(QPainter& painter, const MapViewport& viewport, const Result& result,
                       int floor)
{
    const QRect visible = viewport.visibleCells();
    const int size = std::clamp(int(viewport.cellSize() * 0.45), 12, 20);
    const QPixmap error = icon("error").pixmap({size, size}, viewport.pixelRatio());
    const QPixmap warning = icon("warning").pixmap({size, size}, viewport.pixelRatio());
    // Backwards, so that errors cover warnings.
    for (qsizetype index = result.report.problems.size() - 1; index >= 0; --index) {
        const Problem& problem = result.report.problems[index];
        if (problem.hasPlace() && problem.place.floor == floor
            && visible.contains(problem.place.point()))
            painter.drawPixmap(viewport.rectOf(problem.place.point()).bottomLeft()
                                   - QPointF(0, size),
                               problem.isError() ? error : warning);
    }
}

/// The least and the greatest distance on a floor.
std::pair<int, int> rangeOfDistances(const Result& result, int floor)
{
    int nearest = INT_MAX;
    int farthest = 0;
    forEachPoint(result.project.dungeon.rect(), [&](QPoint point) {
        if (const int distance = result.distances[Position::at(point, floor)];
            distance != unreachable) {
            nearest = std::min(nearest, distance);
            farthest = std::max(farthest, distance);
        }
    });
    return {nearest, farthest};
}

void tintDistances(QPainter& painter, const MapViewport& viewport, const Result& result, int floor)
{
    const auto [nearest, farthest] = rangeOfDistances(result, floor);
    tintCells(painter, viewport, [&](QPoint point) {
        const int distance = result.distances[Position::at(point, floor)];
        if (distance == unreachable)
            return dimmed;
        // From blue for the nearest to red for the farthest.
        const int heat = int(255LL * (distance - nearest) / std::max(1, farthest - nearest));
        return qRgba(10 + heat * 3 / 5, 80 - heat / 5, 170 - heat * 3 / 5, 200);
    });
}

/// The first of `cells`, in reading order, that the party can reach.
std::optional<QPoint> firstReached(const Result& result, int floor, QRect cells)
{
    std::optional<QPoint> first;
    forEachPoint(cells, [&](QPoint point) {
        if (!first && result.distances[Position::at(point, floor)] != unreachable)
            first = point;
    });
    return first;
}

/// Where cells are too small for a figure each, one cell in each block of them gets its figure.
void drawDistances(QPainter& painter, const MapViewport& viewport, const Result& result, int floor)
{
    QFont font = painter.font();
    font.setPixelSize(std::clamp(int(viewport.cellSize() * 0.4), 11, 24));
    painter.setFont(font);
    const int width = painter.fontMetrics().horizontalAdvance(
                          QString::number(rangeOfDistances(result, floor).second))
                    + 3;
    const int block =
        width <= viewport.cellSize() ? 1 : int(std::ceil(2 * width / viewport.cellSize()));
    const QRect visible = viewport.visibleCells();
    painter.setPen(Qt::white);
    const QRect blocks(QPoint(visible.left() / block, visible.top() / block),
                       QPoint(visible.right() / block, visible.bottom() / block));
    forEachPoint(blocks, [&](QPoint index) {
        // Keeping to the top left of each block leaves room between the figures.
        const QRect corner(index * block, QSize(block / 2 + 1, block / 2 + 1));
        const std::optional<QPoint> cell = firstReached(result, floor, corner & visible);
        if (!cell)
            return;
        QRectF bounds(0, 0, width, font.pixelSize() + 1);
        bounds.moveCenter(viewport.rectOf(*cell).center());
        if (block > 1)
            painter.fillRect(bounds, QColor(0, 0, 0, 200));
        painter.drawText(bounds, Qt::AlignCenter | Qt::TextDontClip,
                         QString::number(result.distances[Position::at(*cell, floor)]));
    });
}

void tintSecrets(QPainter& painter, const MapViewport& viewport, const Result& result, int floor)
{
    tintCells(painter, viewport, [&](QPoint point) {
        const Position cell = Position::at(point, floor);
        const bool isSecret =
            result.distances[cell] != unreachable && result.honestDistances[cell] == unreachable;
        return isSecret ? qRgba(190, 80, 255, 150) : dimmed;
    });
}

void drawRoute(QPainter& painter, const MapViewport& viewport, const Result& result, int floor)
{
    QList<QLineF> lines;
    for (const Link& link : result.route.value_or(Route())) {
        if (link.from.floor == floor && !link.isClimb())
            lines << QLineF(viewport.rectOf(link.from.point()).center(),
                            viewport.rectOf(link.from.ahead().point()).center());
    }
    drawTrack(painter, viewport, lines, QColor(0x5cff9d));
}

std::optional<int> stageOf(const Result& result, Position cell)
{
    const std::shared_ptr<const Proof>& proof = result.report.proof;
    return proof && proof->knowsReach() ? proof->stageOf(cell) : std::nullopt;
}

void tintStages(QPainter& painter, const MapViewport& viewport, const Result& result, int floor)
{
    // Far enough round the wheel for neighbours to differ, and near enough for an order to show.
    constexpr int firstHue = 130;
    constexpr int hueStep = 67;
    tintCells(painter, viewport, [&](QPoint point) {
        const std::optional<int> stage = stageOf(result, Position::at(point, floor));
        return stage ? QColor::fromHsv((firstHue + *stage * hueStep) % 360, 190, 150, 215).rgba()
                     : dimmed;
    });
}

/// Numbers the first cell in view of each stage.
void labelStages(QPainter& painter, const MapViewport& viewport, const Result& result, int floor)
{
    Badges badges(painter, viewport.cellSize());
    QSet<int> labelled;
    forEachPoint(viewport.visibleCells(), [&](QPoint point) {
        if (const std::optional<int> stage = stageOf(result, Position::at(point, floor));
            stage && !labelled.contains(*stage)) {
            labelled << *stage;
            badges.add(viewport.rectOf(point), Qt::AlignBottom | Qt::AlignLeft,
                       QString::number(*stage + 1), Qt::white);
        }
    });
    drawCaption(painter, viewport,
                Tr::tr("Cells of one colour open together. The higher the number, the later."));
}

} // namespace

MapView::Overlay analysisShading(const Document& document, const Analysis& analysis,
                                 const MapLayers& layers)
{
    return [&](QPainter& painter, const MapViewport& viewport) {
        if (!analysis.fitsDocument())
            return;
        const Result& result = analysis.result();
        if (result.overlay == Overlay::Distances)
            tintDistances(painter, viewport, result, document.floorIndex());
        else if (result.overlay == Overlay::Secrets)
            tintSecrets(painter, viewport, result, document.floorIndex());
        else if (result.overlay == Overlay::Stages)
            tintStages(painter, viewport, result, document.floorIndex());
        if (layers.problems)
            markProblems(painter, viewport, result, document.floorIndex());
    };
}

MapView::Overlay analysisLabels(const Document& document, const Analysis& analysis,
                                const MapLayers& layers)
{
    return [&](QPainter& painter, const MapViewport& viewport) {
        if (!analysis.fitsDocument())
            return;
        const Result& result = analysis.result();
        if (layers.problems)
            drawProblemBadges(painter, viewport, result, document.floorIndex());
        switch (result.overlay) {
        case Overlay::None: break;
        case Overlay::Distances:
            drawDistances(painter, viewport, result, document.floorIndex());
            break;
        case Overlay::Stages: labelStages(painter, viewport, result, document.floorIndex()); break;
        case Overlay::Secrets:
            drawCaption(painter, viewport,
                        Tr::tr("Purple cells can be reached only through false walls."));
            break;
        case Overlay::ShortestRoute:
            drawRoute(painter, viewport, result, document.floorIndex());
            drawCaption(painter, viewport,
                        Tr::tr("From the start to %1. %2")
                            .arg(document.coordinates().labelOf(result.goal),
                                 routeSummary(result.project.dungeon, result.route)));
            break;
        }
    };
}

} // namespace meikyu
