#include "ui/tools/PartyTool.h"

namespace meikyu {

void PartyTool::follow(const Stroke& stroke)
{
    const QPoint drag = stroke.offset();
    Direction facing = document_.party().facing;
    if (std::abs(drag.x()) > std::abs(drag.y()))
        facing = drag.x() > 0 ? Direction::East : Direction::West;
    else if (!drag.isNull())
        facing = drag.y() > 0 ? Direction::South : Direction::North;
    document_.moveParty(Position::at(stroke.first.cell(), document_.floorIndex(), facing));
}

} // namespace meikyu
