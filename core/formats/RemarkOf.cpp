#include "core/formats/RemarkOf.h"

#include "core/model/EventTable.h"

namespace meikyu {

Remark remarkOf(const Export& job)
{
    const Dungeon& dungeon = job.dungeon;
    return {.size = dungeon.size(),
            .floors = dungeon.floorCount(),
            .layout = job.target.layout,
            .address = job.target.address,
            .has = dungeon.options(),
            .eventCount = exportedEventCount(dungeon),
            .legend = job.target.legend};
}

} // namespace meikyu
