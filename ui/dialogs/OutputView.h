#pragma once

#include "ui/views/LinesView.h"

namespace meikyu {

/// Shows the very contents of an export: its text, or its bytes in hex.
class OutputView : public LinesView {
    Q_OBJECT

public:
    using LinesView::LinesView;

    void display(const QByteArray& bytes, bool isText);
    /// The text, or the bytes as rows of hex.
    QString clipboardText() const;

    QSize sizeHint() const override;

private:
    QByteArray bytes_;
    bool isText_ = false;
};

} // namespace meikyu
