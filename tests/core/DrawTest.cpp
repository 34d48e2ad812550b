#include "core/generate/Generate.h"
#include "core/pc8001/screen/DrawRoutine.h"
#include "tests/support/Dungeons.h"
#include "tests/support/Z80.h"

namespace meikyu {
namespace {

using namespace pc8001;

constexpr int mostTStates = 150'000;

class Draw : public testing::Test {
protected:
    /// Puts the routine and the dungeon at odd addresses.
    void install(const Dungeon& dungeon, int offset = 0, const Layout& layout = Layout::standard())
    {
        origin = 0x8123 + offset;
        const QByteArray routine = drawRoutineAt(origin, dungeon, {map, layout}, party);
        end = origin + int(routine.size());
        // The screen starts full of junk, apart from the text beside the picture, which is blank.
        for (int row = 0; row < pictureCharacters.height(); ++row) {
            machine.load(screenAddress + row * bytesPerScreenRow,
                         QByteArray(pictureCharacters.left(), 0));
            machine.load(screenAddress + row * bytesPerScreenRow + pictureCharacters.right() + 1,
                         QByteArray(screenColumns - pictureCharacters.right() - 1, 0));
        }
        machine.load(origin, routine);
        machine.load(map, imageOf(dungeon, layout));
        // What the machine holds: the layout may have folded some kinds.
        shown = asLaidOut(dungeon, layout);
    }

    /// Draws on the Z80, checks the result, and returns the time taken.
    qint64 draw(Position position)
    {
        machine.load(party, QByteArray(1, char(position.x)) + char(position.y)
                                + char(position.floor) + char(position.facing));
        const Z80Machine::Call call = machine.call(origin);
        EXPECT_TRUE(call.returned);
        EXPECT_EQ(machine.read(screenAddress, pictureBytes), plan.draw(shown, position))
            << testing::PrintToString(position);
        EXPECT_TRUE(std::ranges::all_of(call.written, [&](int at) {
            return (at >= origin && at < end)
                || (at >= screenAddress && at < screenAddress + pictureBytes);
        }));
        EXPECT_GE(call.lowestCodeAddress, origin);
        EXPECT_LE(call.stackBytes, 16);
        EXPECT_LE(call.tStates, mostTStates);
        return call.tStates;
    }

    static constexpr int map = 0xB0F3;
    static constexpr int party = map - 4;
    const ScreenPlan& plan = ScreenPlan::get();
    Z80Machine machine;
    Dungeon shown;
    int origin = 0;
    int end = 0;
};

TEST_F(Draw, IsWhatPasmoMakesAndFitsIn4K)
{
    EXPECT_TRUE(isWhatPasmoMakes(drawRoutine(), "draw"));
    install(Dungeon());
    EXPECT_LE(end - origin, 4096);
    RecordProperty("bytes", end - origin);
}

TEST_F(Draw, PaintsWhatThePreviewDoesOnSeededMapsInEveryDirection)
{
    QRandomGenerator random(18);
    for (int trial = 0; trial < 96 && !HasFailure(); ++trial) {
        const DungeonOptions options = optionsNumbered(trial % 4);
        const QSize largest =
            std::array{QSize(3, 3), QSize(20, 20), QSize(256, 5), QSize(5, 256)}[trial / 4 % 4];
        const Dungeon dungeon =
            trial % 5 == 0
                ? generateDungeon(Dungeon({14, 11}, 2, options), {.seed = quint64(trial)})
                : withRandomExtras(randomDungeon(random, largest), random, options);
        install(dungeon, random.bounded(256), Layout::builtIn()[trial % 3]);
        for (const int index : {0, dungeon.cellCount() - 1, random.bounded(dungeon.cellCount()),
                                random.bounded(dungeon.cellCount())}) {
            for (const Direction facing : allDirections)
                draw(dungeon.positionOf(index).turnedTo(facing));
        }
    }
}

TEST_F(Draw, StaysWithinItsTimeOnTheSlowestViewThatASearchCanFind)
{
    QRandomGenerator random(19);

    qint64 worst = 0;
    for (int restart = 0; restart < 4 && !HasFailure(); ++restart) {
        const Position position = Position{4, 4, 0, Direction(restart % 4)};
        Dungeon dungeon(QList<Floor>{Floor({9, 9}, Cell::plain(Kind::LadderUp))});
        dungeon.setOptions({.thinWalls = true});
        qint64 slowest = 0;
        for (int trial = 0; trial < 400 && !HasFailure(); ++trial) {
            Dungeon changed = dungeon;
            const QPoint offset = randomPoint(random, {-1, 0, 3, 4});
            const QPoint point = position.ahead(offset.y()).right(offset.x()).point();
            if (random.bounded(4) == 0)
                changed.setCell(Position::at(point, 0),
                                Cell::plain(Kind(int(Kind::Warp) + random.bounded(7))));
            else
                changed.editFloor(0).setEdge(point, Direction(random.bounded(4)),
                                             random.bounded(3) == 0 ? Kind::Passage
                                                                    : Kind::ClosedDoor);
            if (trial == 0)
                install(changed);
            machine.load(map, imageOf(shown = changed));
            if (const qint64 time = draw(position); time >= slowest) {
                slowest = time;
                dungeon = changed;
            }
        }
        worst = std::max(worst, slowest);
    }
    RecordProperty("tStates", int(worst));
}

TEST_F(Draw, KeepsToTheScreensRulesAndTheWallsColours)
{
    const QByteArray screen = plan.draw(example("castle"), {7, 7});
    for (int row = 0; row < pictureCharacters.height(); ++row) {
        const QByteArray runs = screen.mid(row * bytesPerScreenRow + screenColumns, 2 * runsPerRow);
        EXPECT_EQ(runs[0], 0);
        for (int pair = 2; pair < runs.size(); pair += 2)
            EXPECT_TRUE(runs[pair] < screenColumns ? runs[pair] > runs[pair - 2]
                                                   : runs[pair + 1] == runs[pair - 1]);
    }
    QSet<int> colours;
    for (int y = 0; y < 100; ++y)
        colours << int(colourOfDot(screen, {80, y}));
    EXPECT_EQ(colours, QSet<int>({int(Colour::Black), int(Colour::Yellow)}));
}

} // namespace
} // namespace meikyu
