#include "ui/dialogs/OptionFields.h"

#include <QCheckBox>

namespace meikyu {

OptionFields::OptionFields(FormDialog& form, DungeonOptions options)
    : form_(form), thinWalls_(form.addSwitch("thinWalls", Tr::tr("Thin walls"), options.thinWalls)),
      wraps_(form.addSwitch("wrap", Tr::tr("Wrap-around"), options.wraps)),
      events_(form.addSwitch("events", Tr::tr("Events"), options.events))
{
    thinWalls_->setToolTip(Tr::tr("Walls between cells, in a second byte for each cell"));
    wraps_->setToolTip(Tr::tr("Leaving one side enters the opposite one"));
    events_->setToolTip(Tr::tr("Numbers and notes on cells, and warps with fixed targets"));
}

DungeonOptions OptionFields::options() const
{
    return {thinWalls_->isChecked(), wraps_->isChecked(), events_->isChecked()};
}

void OptionFields::setShown(bool shown)
{
    for (QCheckBox* box : {thinWalls_, wraps_, events_})
        form_.setRowShown(box, shown);
}

} // namespace meikyu
