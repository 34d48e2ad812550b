#include "core/pc8001/Placement.h"

#include "core/model/EventTable.h"

namespace meikyu::pc8001 {

int Placement::addressOf(const Dungeon& dungeon, int offset) const
{
    if (!packed)
        return address + offset;
    const int area = dungeon.cellsPerFloor();
    const int events = eventTableOffset(dungeon);
    if (offset < events)
        return address + offset / dungeon.cellCount() * area + offset % area;
    return address + events / dungeon.floorCount() + offset - events;
}

int Placement::edgeStep(const Dungeon& dungeon) const
{
    return dungeon.options().thinWalls ? addressOf(dungeon, dungeon.cellCount()) - address : 0;
}

QByteArray Placement::bytesOf(const Dungeon& dungeon) const
{
    return packed ? planesOf(dungeon, dungeon.start().floor) + eventTableOf(dungeon)
                  : imageOf(dungeon, layout);
}

QByteArray Placement::planesOf(const Dungeon& dungeon, int floor) const
{
    const int area = dungeon.cellsPerFloor();
    QByteArray planes = floorImage(dungeon, layout, floor);
    if (dungeon.options().thinWalls)
        planes += imagePart(dungeon, layout, dungeon.cellCount() + floor * area, area);
    return planes;
}

} // namespace meikyu::pc8001
