#pragma once

#include "ui/dialogs/FormDialog.h"
#include "ui/document/Background.h"
#include "ui/views/atlas/Atlas.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QWidget;

namespace meikyu {

/// Asks how an atlas should look, and shows one of its pages.
class AtlasDialog : public FormDialog {
    Q_OBJECT

public:
    /// `floor` is the one being edited.
    AtlasDialog(Dungeon dungeon, int floor, bool countsFromBottom, QWidget* parent);

    Atlas atlas() const;

private:
    void refresh();

    Dungeon dungeon_;
    int floor_;
    bool countsFromBottom_;
    QComboBox* floors_;
    QComboBox* ground_;
    QCheckBox* notes_;
    QCheckBox* zones_;
    QLabel* page_;
    Background background_;
};

} // namespace meikyu
