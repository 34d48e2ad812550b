#include "ui/dialogs/EventDialog.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace meikyu {

EventDialog::EventDialog(const Dungeon& dungeon, Position cell, QWidget* parent)
    : FormDialog(Tr::tr("Event at %1").arg(placeLabel(cell)), Tr::tr("Apply"), parent),
      event_(dungeon.event(cell)), number_(addNumber("number", Tr::tr("&Number:"),
                                                     event_.number ? *event_.number : -1, -1, 255)),
      note_(addText("note", Tr::tr("N&ote:"), event_.note))
{
    number_->setSpecialValueText(Tr::tr("None"));
    number_->selectAll();
    note_->setMinimumWidth(300);
    const auto addEnding = [this](const char* id, const QString& text, bool& flag) {
        connect(addButton(id, text), &QPushButton::clicked, this, [this, &flag] {
            flag = true;
            accept();
        });
    };
    if (event_.target)
        fixed_ = addSwitch("fixed", Tr::tr("Warps to %1").arg(placeLabel(*event_.target)), true);
    if (isWarp(dungeon.kind(cell)))
        addEnding("pick", Tr::tr("Pick &Target"), pickTarget_);
    if (!event_.isEmpty())
        addEnding("remove", Tr::tr("&Remove"), removed_);
}

Event EventDialog::cellEvent() const
{
    if (removed_)
        return {};
    return {.number =
                number_->value() < 0 ? std::nullopt : std::optional(std::uint8_t(number_->value())),
            .note = note_->text(),
            .target = fixed_ != nullptr && fixed_->isChecked() ? event_.target : std::nullopt,
            .unknown = event_.unknown};
}

} // namespace meikyu
