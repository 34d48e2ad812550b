#pragma once

#include "core/formats/Format.h"
#include "ui/dialogs/SizeFields.h"

namespace meikyu {

class FloorPreview;

/// Draws what a file reads as, while the user says what the file does not.
class ImportDialog : public FormDialog {
    Q_OBJECT

public:
    ImportDialog(Input input, QWidget* parent);

    /// The input with the options chosen.
    Input input() const;

private:
    void refresh();

    Input input_;
    SizeFields size_;
    QComboBox* layout_;
    FloorPreview* preview_;
};

} // namespace meikyu
