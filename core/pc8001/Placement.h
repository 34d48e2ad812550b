#pragma once

#include "core/model/Image.h"
#include "core/pc8001/Memory.h"

namespace meikyu::pc8001 {

/// How a dungeon's image lies in the machine's memory.
struct Placement {
    int address = defaultAddress;
    Layout layout = Layout::standard();
    bool packed = false; ///< One floor at a time is unpacked there, and all the events follow it.

    /// Where the image's byte at `offset` lies; if packed, once its floor is unpacked.
    int addressOf(const Dungeon& dungeon, int offset) const;
    /// From a cell's byte to that of the cell beneath it.
    int floorStep(const Dungeon& dungeon) const { return packed ? 0 : dungeon.cellsPerFloor(); }
    /// From a cell's byte to its edge byte; 0 without thin walls.
    int edgeStep(const Dungeon& dungeon) const;
    /// What is loaded at `address`. If packed, it holds the floor of the start.
    QByteArray bytesOf(const Dungeon& dungeon) const;
    /// A floor's cells, and then any edges, as they are unpacked.
    QByteArray planesOf(const Dungeon& dungeon, int floor) const;
};

} // namespace meikyu::pc8001
