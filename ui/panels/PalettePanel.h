#pragma once

#include "ui/document/Document.h"
#include "ui/tools/Palette.h"

#include <QWidget>

class QButtonGroup;
class QCheckBox;
class QLabel;

class QLayout;

namespace meikyu {

/// Buttons for the sixteen kinds and eight colours, and for which of them the brush paints.
class PalettePanel : public QWidget {
    Q_OBJECT

public:
    PalettePanel(const Document& document, Palette& palette, QWidget* parent = nullptr);

private:
    QLayout* makeKindButtons();
    QLayout* makeColourButtons();
    QLayout* makeModeButtons();
    void refresh();

    Palette& palette_;
    QButtonGroup* kinds_;
    QButtonGroup* colours_;
    QLabel* kindLabel_;
    QLabel* colourLabel_;
    QButtonGroup* modes_;
    QCheckBox* blocks_;
    QCheckBox* mark_;
};

} // namespace meikyu
