#include "ui/dialogs/AtlasDialog.h"

#include "core/edit/Floors.h"

#include <QCheckBox>
#include <QComboBox>
#include <QImage>
#include <QLabel>
#include <QPixmap>
#include <QWidget>

namespace meikyu {
namespace {

constexpr QSize pageSize(330, 330);

} // namespace

AtlasDialog::AtlasDialog(Dungeon dungeon, int floor, bool countsFromBottom, QWidget* parent)
    : FormDialog(Tr::tr("Save Atlas"), Tr::tr("Save…"), parent), dungeon_(std::move(dungeon)),
      floor_(floor), countsFromBottom_(countsFromBottom),
      floors_(addChoice("floors", Tr::tr("Fl&oors:"),
                        {Tr::tr("All floors"), Tr::tr("This floor (%1)").arg(floorLabel(floor))})),
      ground_(addChoice("ground", Tr::tr("&Background:"), {Tr::tr("White"), Tr::tr("Black")})),
      notes_(addSwitch("notes", Tr::tr("Notes"), true)),
      zones_(addSwitch("zones", Tr::tr("Monster zones"), true)), page_(new QLabel)
{
    addNote("formats",
            Tr::tr("A PDF has a page for each floor. In PNG and SVG the floors are side by side."));
    page_->setFixedSize(pageSize);
    page_->setAlignment(Qt::AlignCenter);
    setPreview(page_);
    connect(this, &FormDialog::edited, this, &AtlasDialog::refresh);
    refresh();
}

Atlas AtlasDialog::atlas() const
{
    return {dungeon_,
            floors_->currentIndex() == 0 ? allFloorsOf(dungeon_) : QList{floor_},
            {.paper = ground_->currentIndex() == 0, .zones = zones_->isChecked()},
            notes_->isChecked(),
            countsFromBottom_};
}

void AtlasDialog::refresh()
{
    Atlas sample = atlas();
    sample.floors = {floor_};
    background_.request(
        [sample, ratio = devicePixelRatio()](const Progress& progress) {
            QImage page =
                QImage::fromData(pngOf(sample.poster(), progress))
                    .scaled(pageSize * ratio, Qt::KeepAspectRatio, Qt::SmoothTransformation);
            page.setDevicePixelRatio(ratio);
            return page;
        },
        [this](const QImage& page) { page_->setPixmap(QPixmap::fromImage(page)); });
}

} // namespace meikyu
