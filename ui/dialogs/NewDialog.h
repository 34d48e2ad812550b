#pragma once

#include "core/model/Dungeon.h"
#include "ui/dialogs/OptionFields.h"
#include "ui/dialogs/SizeFields.h"

namespace meikyu {

/// Asks for the size of a new dungeon.
class NewDialog : public FormDialog {
    Q_OBJECT

public:
    explicit NewDialog(QWidget* parent);

    /// Walled floors. Throws an Error past the limits.
    Dungeon dungeon() const;

private:
    void refresh();

    SizeFields size_;
    QSpinBox* floors_;
    OptionFields options_;
    QLabel* note_;
};

} // namespace meikyu
