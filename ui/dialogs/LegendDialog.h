#pragma once

#include "core/import/Legend.h"
#include "ui/dialogs/FormDialog.h"

class QLineEdit;
class QWidget;

namespace meikyu {

/// Edits the values that a game has for each kind.
class LegendDialog : public FormDialog {
    Q_OBJECT

public:
    LegendDialog(const Legend& start, QWidget* parent);

    Legend legend() const;

private:
    std::array<QLineEdit*, kindCount> values_{};
    QLineEdit* others_ = nullptr;
};

} // namespace meikyu
