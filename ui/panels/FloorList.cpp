#include "ui/panels/FloorList.h"

#include "ui/views/Thumbnail.h"

#include <QScopedValueRollback>

namespace meikyu {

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
