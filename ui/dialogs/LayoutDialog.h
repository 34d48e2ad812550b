#pragma once

#include "core/model/Layout.h"
#include "ui/dialogs/FormDialog.h"

namespace meikyu {

/// Edits a custom layout: each kind's code and symbol, with clashes shown beside them.
class LayoutDialog : public FormDialog {
    Q_OBJECT

public:
    LayoutDialog(const Layout& start, QWidget* parent);

    /// It has no clashes if the dialog was accepted.
    Layout customLayout() const;

private:
    struct Row {
        QSpinBox* code;
        QLineEdit* symbol;
        QLabel* clash;
    };

    void refresh();

    QList<Row> rows_;
};

} // namespace meikyu
