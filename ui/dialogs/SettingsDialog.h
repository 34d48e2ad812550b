#pragma once

#include "core/model/Dungeon.h"
#include "ui/dialogs/OptionFields.h"

namespace meikyu {

/// The settings of the dungeon itself.
class SettingsDialog : public FormDialog {
    Q_OBJECT

public:
    SettingsDialog(const Dungeon& dungeon, QWidget* parent);

    /// Throws an Error if a field cannot be read.
    void applyTo(Dungeon& dungeon) const;

    void accept() override;

private:
    QLineEdit* address_;
    QCheckBox* packed_;
    DungeonOptions before_;
    OptionFields options_;
    QList<QSpinBox*> chances_;
    QSpinBox* seed_;
};

} // namespace meikyu
