#pragma once

#include "core/formats/Project.h"
#include "ui/dialogs/OptionFields.h"

namespace meikyu {

/// The settings of the dungeon itself, with the address of its target while it has only one.
class SettingsDialog : public FormDialog {
    Q_OBJECT

public:
    SettingsDialog(const Project& project, QWidget* parent);

    /// Throws an Error if a field cannot be read.
    void applyTo(Project& project) const;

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
