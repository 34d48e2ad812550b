#include "core/pc8001/Block.h"

#include "core/model/Error.h"
#include "core/model/EventTable.h"
#include "core/model/Image.h"
#include "core/pc8001/Bytes.h"
#include "core/pc8001/pack/Packer.h"
#include "core/pc8001/screen/DrawRoutine.h"

namespace meikyu::pc8001 {
namespace {

QByteArray jumpTo(int address)
{
    return "\xC3" + littleEndian(address);
}

/// Stands in for an entry that the block lacks, so that calling it does no harm.
QByteArray justReturn()
{
    return {3, '\xC9'};
}

/// A floor's cells, and then any edges.
QByteArray planesOf(const Dungeon& dungeon, int floor)
{
    const int area = dungeon.cellsPerFloor();
    return floorImage(dungeon, floor)
         + (dungeon.options().thinWalls
                ? imagePart(dungeon, dungeon.cellCount() + floor * area, area)
                : QByteArray());
}

PackedFloors packed(const Dungeon& dungeon)
{
    QByteArrayList floors;
    for (int floor = 0; floor < dungeon.floorCount(); ++floor)
        floors << planesOf(dungeon, floor);
    if (floors.first().size() > lastFreeAddress - basicTextStart)
        throw Error(
            Tr::tr(
                "One unpacked floor is %1 bytes, which is past the limit of the PC-8001's memory.")
                .arg(floors.first().size()));
    return packFloors(floors, dungeon.size());
}

} // namespace

QList<std::pair<QString, int>> Block::addresses() const
{
    QList<std::pair<QString, int>> all{
        {"first", load.first()}, {"last", load.last()}, {"map", load.address}};
    if (hasDraw || hasUnpack)
        all.emplace_back("party", load.address - partyOffset);
    if (hasDraw)
        all.emplace_back("draw", load.address - drawOffset);
    if (hasUnpack)
        all.emplace_back("unpack", load.address - unpackOffset);
    return all;
}

Load imageLoad(const Dungeon& dungeon)
{
    return {dungeon.exports().address, imageSize(dungeon)};
}

Block blockOf(const Dungeon& dungeon)
{
    const ExportSettings& exports = dungeon.exports();
    const int map = exports.address;
    const int party = map - partyOffset;
    const Position start = dungeon.start();

    QByteArray above =
        exports.packed ? planesOf(dungeon, start.floor) + eventTableOf(dungeon) : imageOf(dungeon);
    QByteArray unpackEntry = justReturn();
    if (exports.packed) {
        const int origin = map + int(above.size());
        unpackEntry = jumpTo(origin);
        above += unpackerAt(packed(dungeon), origin, map, party);
    }

    QByteArray below;
    QByteArray drawEntry = justReturn();
    if (exports.game) {
        const ScreenPlan plan;

        const int origin = map - unpackOffset - int(drawRoutineAt(0, plan, dungeon, party).size());
        drawEntry = jumpTo(origin);
        below = drawRoutineAt(origin, plan, dungeon, party);
    }
    if (exports.game || exports.packed)
        below += unpackEntry + drawEntry + char(start.x) + char(start.y) + char(start.floor)
               + char(start.facing);
    return {
        {map, int(above.size()), int(below.size())}, below + above, exports.game, exports.packed};
}

} // namespace meikyu::pc8001
