#pragma once

#include "core/model/Dungeon.h"
#include "ui/dialogs/FormDialog.h"

namespace meikyu {

/// A form's switches for thin walls, wrap-around and events.
class OptionFields {
public:
    OptionFields(FormDialog& form, DungeonOptions options);

    DungeonOptions options() const;
    void setShown(bool shown);

private:
    FormDialog& form_;
    QCheckBox* thinWalls_;
    QCheckBox* wraps_;
    QCheckBox* events_;
};

} // namespace meikyu
