#include "core/pc8001/Commands.h"

#include "core/base/Hex.h"

namespace meikyu::pc8001 {

QString peekExpression(const Dungeon& dungeon, const Placement& placement, Position cell)
{
    QString address = QString("%1+%2+%3*%4")
                          .arg(basicHex(placement.address))
                          .arg(cell.x)
                          .arg(cell.y)
                          .arg(dungeon.width());
    if (dungeon.floorCount() > 1 && !placement.packed)
        address += QString("+%1*%2").arg(cell.floor).arg(dungeon.cellsPerFloor());
    return "PEEK(" + address + ')';
}

QString monitorWriteCommand(const Load& load)
{
    return 'W' + toHex(load.first(), 4) + ',' + toHex(load.last(), 4);
}

} // namespace meikyu::pc8001
