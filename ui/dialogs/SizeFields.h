#pragma once

#include "ui/dialogs/FormDialog.h"

namespace meikyu {

/// A form's width and height fields.
class SizeFields {
public:
    SizeFields(FormDialog& form, QSize size, int leastSide = 1);

    QSize size() const;
    void setSize(QSize size);
    void setShown(bool shown);
    /// Calls `react` when either field changes.
    void onTyped(const std::function<void()>& react);

private:
    FormDialog& form_;
    QSpinBox* width_;
    QSpinBox* height_;
};

} // namespace meikyu
