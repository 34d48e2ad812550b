#pragma once

#include "ui/tools/Toolbox.h"

namespace meikyu {

/// Works the tools from the keyboard: it stands in for the mouse. For a tool that aims at edges it
/// moves by half cells, so that it can stand on them.
class CellCursor {
public:
    CellCursor(Document& document, Toolbox& toolbox) : document_(document), toolbox_(toolbox) {}

    /// Puts the pointer on the chosen cell.
    void show();
    /// With `drags`, the button is held from where the cursor was, until `endDrag`.
    void move(Direction direction, bool drags);
    void endDrag();
    void click();

private:
    bool movesByHalves() const;
    /// Where the cursor is, having caught up with any change of the chosen cell or the tool.
    Pointer pointer();

    Document& document_;
    Toolbox& toolbox_;
    QPoint halves_{1, 1}; ///< In half cells: odd numbers are the middles of cells.
    Direction lastMove_ = Direction::East;
};

} // namespace meikyu
