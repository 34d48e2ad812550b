#pragma once

#include <QDialog>

class QWidget;

namespace meikyu {

/// Shows the manual, which is built in, beside the editor. It opens in the user's language.
class ManualWindow : public QDialog {
    Q_OBJECT

public:
    explicit ManualWindow(QWidget* parent);
};

} // namespace meikyu
