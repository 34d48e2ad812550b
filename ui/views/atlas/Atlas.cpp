#include "ui/views/atlas/Atlas.h"

#include "ui/views/atlas/AtlasLegend.h"
#include "ui/views/atlas/FloorSheet.h"

#include <QPainter>

#include <cmath>

namespace meikyu {
namespace {

constexpr int largestCell = 36;
constexpr int longestSide = 2048;
/// A poster's maps have no more pixels than this, which is 128 MB of memory.
constexpr double mostPosterPixels = 32e6;
/// More cells than this are drawn as pixels even in SVG and PDF, whose viewers would choke on them.
constexpr int mostVectorCells = 20'000;

int cellSizeFor(const Dungeon& dungeon)
{
    return std::min(largestCell, longestSide / std::max(dungeon.width(), dungeon.height()));
}

QList<FloorSheet> sheetsOf(const Atlas& atlas, int cellSize)
{
    const bool asVectors = atlas.floors.size() * atlas.dungeon.cellsPerFloor() <= mostVectorCells;
    QList<FloorSheet> sheets;
    for (const int floor : atlas.floors)
        sheets << FloorSheet(atlas, floor, cellSize, asVectors);
    return sheets;
}

/// The sheets in rows of `columns`, over their legend.
Picture arranged(const Atlas& atlas, const QList<FloorSheet>& sheets, int columns)
{
    QList<QPoint> corners;
    QList<int> floors;
    QRect used;
    for (const FloorSheet& sheet : sheets) {
        const bool startsRow = corners.size() % columns == 0;
        corners << (startsRow ? QPoint(0, used.height())
                              : corners.last() + QPoint(sheet.size().width(), 0));
        used |= QRect(corners.last(), sheet.size());
        floors << sheet.floor();
    }
    const AtlasLegend legend(atlas, floors, used.width());
    const QSize size = used.size() + QSize(0, legend.height());
    return {size, [=](QPainter& painter, const Progress& progress) {
                painter.fillRect(QRect(QPoint(), size), atlas.style.background());
                for (qsizetype index = 0; index < sheets.size(); ++index) {
                    progress.report(index, sheets.size());
                    painter.translate(corners[index]);
                    sheets[index].draw(painter);
                    painter.translate(-corners[index]);
                }
                painter.translate(0, used.height());
                legend.draw(painter);
            }};
}

} // namespace

QList<Picture> Atlas::pages() const
{
    QList<Picture> result;
    for (const FloorSheet& sheet : sheetsOf(*this, cellSizeFor(dungeon)))
        result << arranged(*this, {sheet}, 1);
    return result;
}

Picture Atlas::poster() const
{
    const int affordable =
        int(std::sqrt(mostPosterPixels / double(floors.size() * dungeon.cellsPerFloor())));
    return arranged(*this, sheetsOf(*this, std::min(affordable, cellSizeFor(dungeon))),
                    int(std::ceil(std::sqrt(floors.size()))));
}

} // namespace meikyu
