#pragma once

#include "ui/document/Document.h"
#include "ui/tools/Palette.h"

#include <QWidget>

class QButtonGroup;
class QCheckBox;
class QComboBox;
class QLabel;

namespace meikyu {

/// Buttons for the sixteen kinds and eight colours, and for which of them the brush paints.
class PalettePanel : public QWidget {
    Q_OBJECT

public:
    PalettePanel(const Document& document, Palette& palette, QWidget* parent = nullptr);

private:
    QLayout* makeKindButtons();
    QLayout* makeColourButtons();
    void refresh();

    Palette& palette_;
    QButtonGroup* kinds_;
    QButtonGroup* colours_;
    QLabel* kindLabel_;
    QLabel* colourLabel_;
    QComboBox* mode_;
    QCheckBox* mark_;
};

} // namespace meikyu
