#pragma once

#include <QDialog>

class QMenuBar;

namespace meikyu {

/// Lists what the mouse does, and every shortcut in the menus.
class ShortcutsDialog : public QDialog {
    Q_OBJECT

public:
    ShortcutsDialog(const QMenuBar& menus, QWidget* parent);
};

} // namespace meikyu
