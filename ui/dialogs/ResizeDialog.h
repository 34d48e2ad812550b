#pragma once

#include "core/model/Dungeon.h"
#include "ui/dialogs/SizeFields.h"

class QButtonGroup;

namespace meikyu {

class FloorPreview;

/// Asks for a new size and an anchor, and shows what would be cut off.
class ResizeDialog : public FormDialog {
    Q_OBJECT

public:
    ResizeDialog(const Dungeon& dungeon, int floor, QWidget* parent);

    QSize newSize() const { return size_.size(); }
    /// Where the old top left corner goes.
    QPoint offset() const;

private:
    void addAnchorButtons();
    void refresh();

    Dungeon dungeon_;
    SizeFields size_;
    QButtonGroup* anchors_;
    QLabel* note_ = nullptr;
    FloorPreview* preview_;
};

} // namespace meikyu
