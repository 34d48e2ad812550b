#include "core/pc8001/Block.h"

#include "core/base/Bytes.h"
#include "core/base/Error.h"
#include "core/pc8001/screen/DrawRoutine.h"
#include "core/z80/pack/Packer.h"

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

using z80::PackedFloors;

PackedFloors packed(const Dungeon& dungeon, const Placement& placement, const Progress& progress)
{
    QByteArrayList floors;
    for (int floor = 0; floor < dungeon.floorCount(); ++floor)
        floors << placement.planesOf(dungeon, floor);
    if (floors.first().size() > lastFreeAddress - basicTextStart)
        throw Error(
            Tr::tr(
                "One unpacked floor is %1 bytes, which is past the limit of the PC-8001's memory.")
                .arg(floors.first().size()));
    return z80::packFloors(floors, dungeon.size(), progress);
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

Block blockOf(const Dungeon& dungeon, const Placement& placement, Draw draw,
              const Progress& progress)
{
    const int map = placement.address;
    const int party = map - partyOffset;
    const Position start = dungeon.start();
    const bool hasDraw = draw == Draw::With;

    QByteArray above = placement.bytesOf(dungeon);
    QByteArray unpackEntry = justReturn();
    if (placement.packed) {
        const int origin = map + int(above.size());
        unpackEntry = jumpTo(origin);
        above += z80::unpackerAt(packed(dungeon, placement, progress), origin, map, party);
    }

    QByteArray below;
    QByteArray drawEntry = justReturn();
    if (hasDraw) {
        const int origin = map - unpackOffset - drawLength;
        drawEntry = jumpTo(origin);
        below = drawRoutineAt(origin, dungeon, placement, party);
    }
    if (hasDraw || placement.packed)
        below += unpackEntry + drawEntry + char(start.x) + char(start.y) + char(start.floor)
               + char(start.facing);
    return {{map, int(above.size()), int(below.size())}, below + above, hasDraw, placement.packed};
}

} // namespace meikyu::pc8001
