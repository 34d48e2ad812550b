#include "ui/dialogs/SettingsDialog.h"

#include "core/base/Hex.h"
#include "ui/dialogs/Attempt.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QSpinBox>
#include <QWidget>

#include <climits>

namespace meikyu {

SettingsDialog::SettingsDialog(const Project& project, QWidget* parent)
    : FormDialog(Tr::tr("Dungeon Settings"), Tr::tr("Apply"), parent),
      address_(addText("address", Tr::tr("&Address:"), toHex(project.firstTarget().address, 4))),
      packed_(addSwitch("packed", Tr::tr("Pack the floors"), project.firstTarget().packed)),
      before_(project.dungeon.options()), options_(*this, before_)
{
    for (QWidget* field : QList<QWidget*>{address_, packed_})
        setRowShown(field, project.targets.size() <= 1);
    const PlaySettings& play = project.dungeon.play();
    addNote("note", Tr::tr("The chance of an encounter on each step:"));
    for (int rate = 0; rate < int(play.chances.size()); ++rate) {
        chances_ << addNumber(infoOf(monsterKind(rate)).id, kindName(monsterKind(rate)) + ':',
                              play.chances[rate], 0, 100);
        chances_.last()->setSuffix("%");
    }
    seed_ = addNumber("seed", Tr::tr("&Seed:"), play.seed, 0, INT_MAX);
}

void SettingsDialog::applyTo(Project& project) const
{
    Target target = project.firstTarget();
    target.address = pc8001::parseAddress(address_->text());
    target.packed = packed_->isChecked();
    project.setFirstTarget(target);

    Dungeon& dungeon = project.dungeon;
    for (int rate = 0; rate < chances_.size(); ++rate)
        dungeon.editPlay().chances[rate] = chances_[rate]->value();
    dungeon.editPlay().seed = seed_->value();
    dungeon.setOptions(options_.options());
}

void SettingsDialog::accept()
{
    if (!attempt(this, [this] { pc8001::parseAddress(address_->text()); }))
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
