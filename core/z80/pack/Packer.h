#pragma once

#include "core/base/Progress.h"
#include "core/z80/Routine.h"

#include <QByteArrayList>
#include <QSize>

// Compresses floors so that resources/z80/unpack.asm can expand any one of them. That file
// describes the format.

namespace meikyu::z80 {

struct PackedFloors {
    QSize size;
    int planes = 1; ///< 2 with thin walls.
    int floorCount = 0;
    QByteArray data;        ///< The models and then the floors. It holds no addresses.
    QList<int> modelStarts; ///< Where in `data` the model of each field begins.
    int floorsStart = 0;
};

/// Each floor is its cells, followed by as many edge bytes if the dungeon has thin walls. Gives the
/// same bytes on every platform. Throws an Error if they would pass 64K.
PackedFloors packFloors(const QByteArrayList& floors, QSize size, const Progress& progress = {});

const Routine& unpackRoutine();

/// The size of what unpackerAt returns.
int unpackerSize(const PackedFloors& packed);

/// The code, work space and data, to be loaded and called at `origin`. A call expands the floor
/// whose index is at `party` + 2 into the buffer at `map`.
QByteArray unpackerAt(const PackedFloors& packed, int origin, int map, int party,
                      Listener listener = {});

} // namespace meikyu::z80
