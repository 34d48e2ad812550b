#include "ui/panels/FloorList.h"

#include "ui/views/Glyphs.h"
#include "ui/views/Icons.h"
#include "ui/views/MapRenderer.h"

#include <QPainter>
#include <QScopedValueRollback>

namespace meikyu {
namespace {

/// Drawn only when its row is painted, so floors out of view cost nothing.
QIcon thumbnailOf(const Floor& floor)
{
    return drawnIcon([floor](QPainter& painter, const QRect& rect, QIcon::Mode) {
        QImage image(reinterpret_cast<const uchar*>(floor.cells().constData()),
                     floor.size().width(), floor.size().height(), floor.size().width(),
                     QImage::Format_Indexed8);
        QList<QRgb> colours;
        for (int byte = 0; byte < 256; ++byte)
            colours << backgroundOf(Cell(std::uint8_t(byte))).rgb();
        image.setColorTable(colours);
        // On a large floor, thin walls would be finer than a thumbnail's pixels.
        if (floor.hasEdges() && floor.cells().size() <= 64 * 64)
            image = MapRenderer().render(floor, floor.rect(), 4);
        painter.setRenderHint(QPainter::SmoothPixmapTransform, image.width() > rect.width());
        QRect target(QPoint(), floor.size().scaled(rect.size(), Qt::KeepAspectRatio));
        target.moveCenter(rect.center());
        painter.drawImage(target, image);
    });
}

} // namespace

FloorList::FloorList(Document& document, QWidget* parent) : QListWidget(parent), document_(document)
{
    setAccessibleName(Tr::tr("Floors"));
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setIconSize({45, 45});
    setUniformItemSizes(true);
    connect(this, &QListWidget::currentRowChanged, this, [this](int row) {
        if (!refreshing_)
            document_.showFloor(row);
    });
    document_.watch(this, [this] { refresh(); });
}

void FloorList::refresh()
{
    const QScopedValueRollback guard(refreshing_, true);
    const QList<Floor>& floors = document_.settled().dungeon.floors();
    while (count() > floors.size())
        delete takeItem(count() - 1);
    for (int index = 0; index < floors.size(); ++index) {
        if (index == count())
            addItem(QString());
        else if (shown_.at(index) == floors[index])
            continue;
        item(index)->setText(floorTitle(document_.settled().dungeon, index));
        item(index)->setIcon(thumbnailOf(floors[index]));
    }
    shown_ = floors;
    setCurrentRow(document_.floorIndex());
}

} // namespace meikyu
