#include "ui/dialogs/SettingsDialog.h"

#include "core/model/Hex.h"
#include "ui/dialogs/Attempt.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QSpinBox>

#include <climits>

namespace meikyu {

SettingsDialog::SettingsDialog(const Dungeon& dungeon, QWidget* parent)
    : FormDialog(Tr::tr("Dungeon Settings"), Tr::tr("Apply"), parent),
      address_(addText("address", Tr::tr("&Address:"), toHex(dungeon.exports().address, 4))),
      packed_(addSwitch("packed", Tr::tr("Pack the floors"), dungeon.exports().packed)),
      before_(dungeon.options()), options_(*this, before_)
{
    const PlaySettings& play = dungeon.play();
    addNote("note", Tr::tr("The chance of an encounter on each step:"));
    for (int rate = 0; rate < int(play.chances.size()); ++rate) {
        chances_ << addNumber(infoOf(monsterKind(rate)).id, kindName(monsterKind(rate)) + ':',
                              play.chances[rate], 0, 100);
        chances_.last()->setSuffix("%");
    }
    seed_ = addNumber("seed", Tr::tr("&Seed:"), play.seed, 0, INT_MAX);
}

void SettingsDialog::applyTo(Dungeon& dungeon) const
{
    dungeon.editExports().address = parseAddress(address_->text());
    for (int rate = 0; rate < chances_.size(); ++rate)
        dungeon.editPlay().chances[rate] = chances_[rate]->value();
    dungeon.editPlay().seed = seed_->value();
    dungeon.setOptions(options_.options());
    dungeon.editExports().packed = packed_->isChecked();
}

void SettingsDialog::accept()
{
    if (!attempt(this, [this] { parseAddress(address_->text()); }))
        return;
    const DungeonOptions after = options_.options();
    const bool removes =
        (before_.thinWalls && !after.thinWalls) || (before_.events && !after.events);
    if (!removes
        || ask(this, Tr::tr("Turning off thin walls or events removes them from every floor."),
               {Tr::tr("&Remove")})
               == 0)
        FormDialog::accept();
}

} // namespace meikyu
