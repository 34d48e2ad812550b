#include "ui/dialogs/NewDialog.h"

#include "core/base/Error.h"
#include "core/model/Image.h"
#include "core/model/Limits.h"
#include "core/pc8001/Memory.h"

#include <QLabel>
#include <QSpinBox>

namespace meikyu {

NewDialog::NewDialog(QWidget* parent)
    : FormDialog(Tr::tr("New Dungeon"), Tr::tr("Create"), parent), size_(*this, {16, 16}),
      floors_(addNumber("floors", Tr::tr("&Floors:"), 1, 1, maxFloors)), options_(*this, {}),
      note_(addNote("note"))
{
    note_->setMinimumHeight(fontMetrics().height() * 2);
    connect(this, &FormDialog::edited, this, &NewDialog::refresh);
    refresh();
}

Dungeon NewDialog::dungeon() const
{
    return Dungeon(size_.size(), floors_->value(), options_.options());
}

void NewDialog::refresh()
{
    try {
        note_->setText(Tr::tr("%1 bytes. From E000h the PC-8001 has room for %2.")
                           .arg(imageSize(dungeon()))
                           .arg(pc8001::lastFreeAddress + 1 - pc8001::defaultAddress));
        setAcceptable(true);
    } catch (const Error& error) {
        note_->setText(error.text());
        setAcceptable(false);
    }
}

} // namespace meikyu
