#pragma once

#include "ui/tools/Toolbox.h"

#include <QLabel>

namespace meikyu {

/// Describes the cell under the pointer: position, kind, colour, byte and address.
class CellStatus : public QLabel {
    Q_OBJECT

public:
    CellStatus(const Document& document, const Toolbox& toolbox, QWidget* parent = nullptr);

private:
    void refresh();

    const Document& document_;
    const Toolbox& toolbox_;
};

} // namespace meikyu
