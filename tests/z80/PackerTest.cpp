#include "core/z80/pack/Packer.h"

#include "core/base/Bytes.h"
#include "core/formats/Files.h"
#include "core/generate/Generate.h"
#include "core/model/Image.h"
#include "core/z80/pack/PackFloor.h"
#include "core/z80/pack/PackLearner.h"
#include "tests/support/Dungeons.h"
#include "tests/z80/Z80Machine.h"

namespace meikyu::z80 {
namespace {

// Above the test machine's stack, and none of them on a page boundary.
constexpr int party = 0x4103;
constexpr int map = 0x41F1;
constexpr int origin = 0x80E7;

constexpr QSize usualSize(20, 20);
constexpr qint64 mostTStates = 2'300'000;

QByteArrayList floorsOf(const Dungeon& dungeon)
{
    const QByteArray image = imageOf(dungeon);
    const int area = dungeon.size().width() * dungeon.size().height();
    QByteArrayList floors;
    for (int index = 0; index < dungeon.floorCount(); ++index) {
        floors << image.mid(index * area, area);
        if (dungeon.options().thinWalls)
            floors.last() += image.mid((dungeon.floorCount() + index) * area, area);
    }
    return floors;
}

QByteArrayList generatedFloors(QSize size, int count, bool thinWalls)
{
    return floorsOf(generateDungeon(Dungeon(size, count, {.thinWalls = thinWalls}), {}));
}

/// Twenty floors of 20x20 with corridors, rooms, doors, and zones of monsters and colour.
QByteArrayList benchFloors()
{
    QByteArrayList floors;
    forEachPiece(readFile(dataPath("bench-20x20x20.bin")), 400,
                 [&](QByteArrayView floor) { floors << floor.toByteArray(); });
    return floors;
}

/// Floors in which `percent` of the bytes are random, and the rest repeat the one before.
QByteArrayList noisyFloors(QRandomGenerator& random, int length, int count, int percent)
{
    QByteArrayList floors(count);
    char byte = 0;
    for (QByteArray& floor : floors) {
        while (floor.size() < length) {
            if (random.bounded(100) < percent)
                byte = char(random.bounded(256));
            floor += byte;
        }
    }
    return floors;
}

/// A machine with the unpacker loaded.
class Unpacker {
public:
    explicit Unpacker(const PackedFloors& packed)
        : bufferSize_(packed.planes * packed.size.width() * packed.size.height()),
          dataAddress_(origin + unpackerSize(packed) - int(packed.data.size()))
    {
        const QByteArray block = unpackerAt(packed, origin, map, party);
        EXPECT_EQ(block.size(), unpackerSize(packed));
        machine_.load(origin, block);
    }

    /// Also checks that the routine keeps to its own memory.
    Z80Machine::Call unpack(int index)
    {
        machine_.load(party + 2, littleEndian(index, 1));
        const Z80Machine::Call call = machine_.call(origin);
        EXPECT_TRUE(call.returned);
        EXPECT_LE(call.stackBytes, 8);
        EXPECT_GE(call.lowestCodeAddress, origin);
        EXPECT_TRUE(std::ranges::all_of(call.written, [&](int address) {
            return (address >= map && address < map + bufferSize_)
                || (address >= origin && address < dataAddress_);
        }));
        return call;
    }

    QByteArray buffer() const { return machine_.read(map, bufferSize_); }

private:
    Z80Machine machine_;
    int bufferSize_;
    int dataAddress_;
};

/// Packs the floors, and expects the Z80 to give each back, in time if it is no larger than usual.
PackedFloors expectRoundTrip(const QByteArrayList& floors, QSize size)
{
    SCOPED_TRACE(testing::Message() << size.width() << 'x' << size.height());
    PackedFloors packed = packFloors(floors, size);
    Unpacker unpacker(packed);
    for (int index = int(floors.size()) - 1; index >= 0; --index) {
        const qint64 tStates = unpacker.unpack(index).tStates;
        EXPECT_EQ(unpacker.buffer(), floors[index]) << "floor " << index;
        if (size.width() * size.height() <= 400) {
            EXPECT_LE(tStates, mostTStates) << "floor " << index;
        }
    }
    return packed;
}

TEST(Packer, TheRoutineIsWhatPasmoMakes)
{
    EXPECT_TRUE(isWhatPasmoMakes(unpackRoutine(), "unpack"));
}

TEST(Packer, TwentyFloorsFitIn2560BytesWithTheirBuffer)
{
    const PackedFloors packed = expectRoundTrip(benchFloors(), usualSize);
    EXPECT_LE(packed.data.size(), 1250);
    EXPECT_LE(unpackerSize(packed) + 400 + 10, 2560);
}

TEST(Packer, ShrinksGeneratedFloors)
{
    EXPECT_LE(expectRoundTrip(generatedFloors(usualSize, 20, false), usualSize).data.size(), 1550);
}

TEST(Packer, ShrinksThinWalls)
{
    const PackedFloors packed = expectRoundTrip(generatedFloors(usualSize, 20, true), usualSize);
    EXPECT_EQ(packed.planes, 2);
    EXPECT_LE(packed.data.size(), 4000);
}

TEST(Packer, ShrinksDrawnFloors)
{
    for (const Dungeon& dungeon : {example("castle"), example("catacombs"), sampleFloor()}) {
        const QByteArrayList floors = floorsOf(dungeon);
        EXPECT_LT(expectRoundTrip(floors, dungeon.size()).data.size(),
                  floors.join().size() * 3 / 5);
    }
}

TEST(Packer, KeepsAnyBytesAtAnySize)
{
    QRandomGenerator random(1);
    for (const QSize size :
         {QSize(1, 1), {1, 40}, {2, 2}, {2, 31}, {40, 1}, {7, 5}, {256, 3}, {3, 256}, {255, 2}}) {
        for (const int planes : {1, 2}) {
            for (const int percent : {0, 5, 30, 100}) {
                const int length = planes * size.width() * size.height();
                expectRoundTrip(noisyFloors(random, length, 3, percent), size);
            }
        }
    }
}

TEST(Packer, NoAmountOfNoiseMakesAFloorTooSlow)
{
    QRandomGenerator random(2);
    for (const int planes : {1, 2}) {
        for (int percent = 0; percent <= 100; percent += 5)
            expectRoundTrip(noisyFloors(random, planes * 400, 3, percent), usualSize);
    }
}

TEST(Packer, ForetellsTheUnpackersTime)
{
    QRandomGenerator random(3);
    constexpr QSize size(9, 9);
    constexpr int overhead = 4000;
    for (const QByteArrayList& floors :
         {generatedFloors(size, 5, false), generatedFloors(size, 5, true),
          noisyFloors(random, 81, 5, 30), noisyFloors(random, 162, 5, 10)}) {
        const pack::Models models = pack::learnModels(floors, size);
        const qint64 foretold = pack::codeFloor(floors[0], size, models).tStates + overhead;
        const qint64 taken = Unpacker(packFloors(floors, size)).unpack(0).tStates;
        EXPECT_LE(taken, foretold);
        EXPECT_GE(taken, foretold * 9 / 10);
    }
}

TEST(Packer, RandomBytesHardlyGrow)
{
    QRandomGenerator random(4);
    EXPECT_LE(expectRoundTrip(noisyFloors(random, 400, 10, 100), usualSize).data.size(), 4040);
}

TEST(Packer, FindsEachOf255Floors)
{
    expectRoundTrip(generatedFloors({7, 7}, 255, false), {7, 7});
}

TEST(Packer, KeepsADungeonTooLargeToStudyWhole)
{
    expectRoundTrip(generatedFloors({100, 100}, 4, false), {100, 100});
}

TEST(Packer, AnIndexPastTheLastFloorDoesNothing)
{
    Unpacker unpacker(packFloors(benchFloors(), usualSize));
    for (const int index : {20, 21, 255})
        EXPECT_THAT(unpacker.unpack(index).written, testing::IsEmpty());
}

TEST(Packer, RefusesMoreThan64K)
{
    QRandomGenerator random(5);
    EXPECT_THAT(refusalOf([&] { packFloors(noisyFloors(random, 400, 170, 100), usualSize); }),
                Mentions("64K"));
}

} // namespace
} // namespace meikyu::z80
