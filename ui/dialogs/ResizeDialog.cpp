#include "ui/dialogs/ResizeDialog.h"

#include "core/base/Error.h"
#include "core/edit/Floors.h"
#include "core/model/Limits.h"
#include "ui/views/FloorPreview.h"

#include <QButtonGroup>
#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

namespace meikyu {
namespace {

int countCutContents(const Dungeon& dungeon, QRect kept)
{
    int count = 0;
    forEachPoint(dungeon.rect(), [&](QPoint point) {
        if (kept.contains(point))
            return;
        for (const Floor& floor : dungeon.floors())
            count += int(!isSolid(floor.at(point).kind()));
    });
    return count;
}

int countCutEvents(const Dungeon& dungeon, QRect kept)
{
    int count = 0;
    dungeon.forEachEvent(
        [&](Position place, const Event&) { count += int(!kept.contains(place.point())); });
    dungeon.forEachStoryEvent(
        [&](Spot spot, const StoryEvent&) { count += int(!kept.contains(spot.point)); });
    return count;
}

} // namespace

ResizeDialog::ResizeDialog(const Dungeon& dungeon, int floor, QWidget* parent)
    : FormDialog(Tr::tr("Resize Dungeon"), Tr::tr("Resize"), parent), dungeon_(dungeon),
      size_(*this, dungeon.size()), anchors_(new QButtonGroup(this)), preview_(new FloorPreview)
{
    addAnchorButtons();
    note_ = addNote("note");
    note_->setFixedWidth(210);
    preview_->display(dungeon);
    preview_->showFloor(floor);
    setPreview(preview_);
    connect(anchors_, &QButtonGroup::idClicked, this, &ResizeDialog::refresh);
    connect(this, &FormDialog::edited, this, &ResizeDialog::refresh);
    refresh();
}

QPoint ResizeDialog::offset() const
{
    const int anchor = anchors_->checkedId();
    return resizeOffset(dungeon_.size(), newSize(), {anchor % 3, anchor / 3});
}

void ResizeDialog::addAnchorButtons()
{
    auto* pad = new QWidget;
    pad->setStyleSheet(
        "QToolButton:checked { background: palette(highlight); color: white; border: none }");
    auto* grid = new QGridLayout(pad);
    grid->setContentsMargins({});
    grid->setSpacing(2);
    grid->setSizeConstraint(QLayout::SetFixedSize);
    const QString arrows = "↖↑↗←•→↙↓↘";
    for (int index = 0; index < arrows.size(); ++index) {
        auto* button = new QToolButton;
        button->setObjectName("anchor" + QString::number(index));
        button->setText(arrows[index]);
        button->setCheckable(true);
        button->setChecked(index == 0);
        button->setFixedSize(30, 30);
        anchors_->addButton(button, index);
        grid->addWidget(button, index / 3, index % 3);
    }
    addRow(Tr::tr("Anchor:"), pad);
}

void ResizeDialog::refresh()
{
    const QRect kept(-offset(), newSize());
    preview_->setCrop(kept);
    try {
        checkLimits(newSize().width(), newSize().height(), dungeon_.floorCount());
        note_->setVisible(!kept.contains(dungeon_.rect()));
        note_->setText(
            Tr::tr(
                "Red is cut off from every floor. Cells lost, other than walls: %1. Events lost: %2.")
                .arg(countCutContents(dungeon_, kept))
                .arg(countCutEvents(dungeon_, kept)));
        setAcceptable(true);
    } catch (const Error& error) {
        note_->setText(error.text());
        note_->show();
        setAcceptable(false);
    }
}

} // namespace meikyu
