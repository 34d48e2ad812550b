#pragma once

#include "core/model/Dungeon.h"
#include "ui/dialogs/FormDialog.h"
#include "ui/document/Coordinates.h"

#include <QPlainTextEdit>

class QPlainTextEdit;

namespace meikyu {

/// Edits the event of one cell.
class EventDialog : public FormDialog {
    Q_OBJECT

public:
    EventDialog(const Dungeon& dungeon, Position cell, Coordinates coordinates, QWidget* parent);

    /// Empty if the user has removed it.
    Event cellEvent() const;
    /// True if the user closed the dialog in order to click the warp's target on the map.
    bool wantsToPickTarget() const { return pickTarget_; }

private:
    Event event_;
    QSpinBox* number_;
    QPlainTextEdit* note_;
    QCheckBox* fixed_ = nullptr;
    bool pickTarget_ = false;
    bool removed_ = false;
};

} // namespace meikyu
