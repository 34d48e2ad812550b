#include "core/z80/pack/Packer.h"

#include "core/base/Error.h"
#include "core/z80/pack/PackFloor.h"
#include "core/z80/pack/PackLearner.h"
#include "core/z80/pack/PackTree.h"

namespace meikyu::z80 {
namespace {

using namespace pack;

#include "z80/unpack.inc"
namespace listening {
#include "z80/unpack-listening.inc"
}

constexpr int mostDataBytes = 0xFFFF;

/// A floor of up to 400 cells may take this long to unpack, and a larger one in proportion.
constexpr qint64 allowedTStates = 2'300'000;
constexpr int allowedCells = 400;

/// While some floor is too slow, the toll on questions rises from the one to the other.
constexpr Cost leastToll = bitCost / 100;
constexpr Cost mostToll = bitCost / 3;

int areaOf(QSize size)
{
    return size.width() * size.height();
}

int trailBytes(QSize size)
{
    return trailLength(size) * clue::recordSize;
}

/// The T-states left for decoding, after finding the floor and clearing the work space.
qint64 decodingTime(QSize size, qsizetype floorCount)
{
    constexpr int toSetUp = 2'000;
    constexpr int toPassAFloor = 250;
    constexpr int toClearAByte = 21;
    const qint64 finding = toSetUp + toPassAFloor * floorCount;
    const qint64 clearing = toClearAByte * (clue::Count + trailBytes(size));
    return allowedTStates * std::max(areaOf(size), allowedCells) / allowedCells - finding
         - clearing;
}

/// Puts the length first, as bytes to be summed; all but the last are 255.
QByteArray withLength(const QByteArray& bytes)
{
    return QByteArray(bytes.size() / 255, char(255)) + char(bytes.size() % 255) + bytes;
}

struct Attempt {
    PackedFloors packed;
    bool hasSlowFloor = false;
};

/// A floor that would be too slow, or no smaller, is stored as it is.
Attempt packWith(const Models& models, const QByteArrayList& floors, QSize size,
                 const Progress& progress)
{
    const bool hasEdges = !floors.isEmpty() && floors.first().size() > areaOf(size);
    Attempt attempt{{.size = size, .planes = hasEdges ? 2 : 1, .floorCount = int(floors.size())}};
    PackedFloors& packed = attempt.packed;
    for (const Field field : allFields) {
        packed.modelStarts << int(packed.data.size());
        if (hasEdges || field >= CellKind)
            packed.data += bytesOf(models[field]);
    }
    packed.floorsStart = int(packed.data.size());

    for (const QByteArray& floor : floors) {
        Q_ASSERT(floor.size() == packed.planes * areaOf(size));
        progress.stopIfCancelled();
        const CodedFloor coded = codeFloor(floor, size, models);
        const bool isSmaller = coded.bytes.size() < floor.size();
        const bool isQuick = coded.tStates <= decodingTime(size, floors.size());
        attempt.hasSlowFloor |= isSmaller && !isQuick;
        packed.data += withLength(isSmaller && isQuick ? coded.bytes : floor);
        if (packed.data.size() > mostDataBytes)
            break;
    }
    return attempt;
}

} // namespace

PackedFloors packFloors(const QByteArrayList& floors, QSize size, const Progress& progress)
{
    const Models models = learnModels(floors, size, progress);
    Attempt attempt = packWith(models, floors, size, progress);
    PackedFloors best = attempt.packed;
    for (Cost toll = leastToll; attempt.hasSlowFloor && toll <= mostToll; toll += toll / 3) {
        attempt = packWith(hastened(models, toll), floors, size, progress);
        if (attempt.packed.data.size() < best.data.size())
            best = attempt.packed;
    }
    if (best.data.size() > mostDataBytes)
        throw Error(Tr::tr("Even when compressed, the floors take more than 64K."));
    return best;
}

const Routine& unpackRoutine()
{
    static constexpr Routine routine{code, fixups};
    return routine;
}

int unpackerSize(const PackedFloors& packed)
{
    return unpackRoutine().size() + trailBytes(packed.size) + int(packed.data.size());
}

QByteArray unpackerAt(const PackedFloors& packed, int origin, int map, int party, Listener listener)
{
    const Routine routine =
        listener ? Routine{listening::code, listening::fixups} : unpackRoutine();
    const QByteArray trail(trailBytes(packed.size), 0);
    const int data = origin + routine.size() + int(trail.size());
    const int area = areaOf(packed.size);
    const Imports imports{
        {"ORIGIN", origin},
        {"LISTEN", listener.value_or(0)},
        {"MAP", map},
        {"PARTY", party},
        {"WIDTH", packed.size.width()},
        {"HEIGHT", packed.size.height()},
        {"FLOORCOUNT", packed.floorCount},
        {"FLOORBYTES", packed.planes * area},
        {"EDGEOFFSET", packed.planes > 1 ? area : 0},
        {"TRAILBYTES", int(trail.size())},
        {"TRAILEND", data},
        {"NORTHMODEL", data + packed.modelStarts[NorthEdge]},
        {"WESTMODEL", data + packed.modelStarts[WestEdge]},
        {"KINDMODEL", data + packed.modelStarts[CellKind]},
        {"COLOURMODEL", data + packed.modelStarts[CellColour]},
        {"FLOORS", data + packed.floorsStart},
    };
    return linked(routine, imports) + trail + packed.data;
}

} // namespace meikyu::z80
