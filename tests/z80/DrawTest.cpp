#include "core/generate/Generate.h"
#include "core/pc8001/machine/OwnFont.h"
#include "core/pc8001/screen/DrawRoutine.h"
#include "core/pc8001/screen/DrawnView.h"
#include "tests/support/Dungeons.h"
#include "tests/z80/Z80Machine.h"

namespace meikyu {
namespace {

using namespace pc8001;

/// As the built-in machine shows it.
Colour colourOfDot(const QByteArray& screen, QPoint dot)
{
    std::array<std::uint8_t, displayWidth * glyphPixels> pixels{};
    const auto* row = reinterpret_cast<const std::uint8_t*>(screen.constData())
                    + dot.y() / dotsDown * bytesPerScreenRow;
    display({row, bytesPerScreenRow}, ownFont(), pixels.data());
    return Colour(pixels[dot.y() % dotsDown * glyphPixels / dotsDown * displayWidth
                         + dot.x() * glyphPixels / dotsAcross]);
}

constexpr int mostTStates = 120'000;
/// For a view that is contrived to be slow, with a different colour and content in nearly every
/// cell.
constexpr int mostTStatesWhenContrived = 160'000;

class Draw : public testing::Test {
protected:
    /// Puts the routine and the dungeon at odd addresses.
    void install(const Dungeon& dungeon, int offset = 0, const Layout& layout = Layout::standard())
    {
        origin = 0x8123 + offset;
        const QByteArray routine = drawRoutineAt(origin, dungeon, {map, layout}, party);
        end = origin + int(routine.size());
        // The picture starts full of junk.
        machine.load(screenAddress, emptyRows(pictureCharacters.height()));
        for (int row = 0; row < pictureCharacters.height(); ++row)
            machine.load(screenAddress + row * bytesPerScreenRow + pictureCharacters.left(),
                         QByteArray(pictureCharacters.width(), 'x'));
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
        const QByteArray drawn = machine.read(screenAddress, pictureBytes);
        const QByteArray previewed = drawnView(shown, position);
        const qsizetype alike = std::ranges::mismatch(drawn, previewed).in1 - drawn.begin();
        EXPECT_EQ(drawn.mid(alike, 8).toHex(), previewed.mid(alike, 8).toHex())
            << "row " << alike / bytesPerScreenRow << ", byte " << alike % bytesPerScreenRow
            << " from " << testing::PrintToString(position);
        EXPECT_TRUE(std::ranges::all_of(call.written, [&](int at) {
            return (at >= origin && at < end)
                || (at >= screenAddress && at < screenAddress + pictureBytes);
        }));
        EXPECT_GE(call.lowestCodeAddress, origin);
        EXPECT_LE(call.stackBytes, 24);

        return call.tStates;
    }

    static constexpr int map = 0xB0F3;
    static constexpr int party = map - 4;

    Z80Machine machine;
    Dungeon shown;
    int origin = 0;
    int end = 0;
};

TEST_F(Draw, IsWhatPasmoMakesAndFitsIn5K)
{
    EXPECT_TRUE(isWhatPasmoMakes(drawRoutine(), "draw"));
    for (int offset = 0; offset < 256; ++offset)
        ASSERT_EQ(drawRoutineAt(0x8100 + offset, Dungeon(), {map}, party).size(), drawLength);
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

TEST_F(Draw, StaysWithinItsTimeEverywhereOnTheExamplesAndOnGeneratedFloors)
{
    qint64 slowest = 0;
    for (const Dungeon& dungeon :
         {example("castle"), example("catacombs"), generateDungeon(Dungeon({12, 12}), {}),
          generateDungeon(Dungeon({12, 12}, 1, {.thinWalls = true}), {})}) {
        install(dungeon);
        for (const Position cell : cellsOn(dungeon, 0, isOpen))
            slowest = std::max(slowest, draw(cell.turnedTo(Direction((cell.x + cell.y) % 4))));
    }
    EXPECT_LE(slowest, mostTStates);
    RecordProperty("tStates", int(slowest));
}

Dungeon withOneChangeInView(Dungeon dungeon, Position party, QRandomGenerator& random)
{
    const QPoint offset = randomPoint(random, {-3, 0, 7, 6});
    const Position cell = dungeon.modulo(party.ahead(offset.y()).right(offset.x()));
    constexpr std::array kinds{Kind::Passage,  Kind::Warp,       Kind::Chest,     Kind::Chest,
                               Kind::LadderUp, Kind::LadderDown, Kind::ClosedDoor};
    if (random.bounded(2) == 0)
        dungeon.setCell(cell, Cell(kinds[random.bounded(int(kinds.size()))],
                                   Colour(random.bounded(colourCount))));
    else
        dungeon.editFloor(0).setEdge(cell.point(), Direction(random.bounded(4)),
                                     random.bounded(2) == 0 ? Kind::Passage : Kind::ClosedDoor);
    return dungeon;
}

TEST_F(Draw, StaysWithinItsTimeOnTheSlowestViewThatASearchCanFind)
{
    constexpr int trials = 400;
    QRandomGenerator random(19);

    qint64 worst = 0;
    for (int restart = 0; restart < 4 && !HasFailure(); ++restart) {
        const Position position = Position{4, 4, 0, Direction(restart % 4)}.ahead(-2);
        Dungeon dungeon(QList<Floor>{
            Floor({9, 9}, Cell::plain(restart % 2 == 0 ? Kind::Chest : Kind::Passage))});
        dungeon.setOptions({.thinWalls = true});
        install(dungeon);
        qint64 slowest = 0;
        for (int trial = 0; trial < trials && !HasFailure(); ++trial) {
            Dungeon changed = withOneChangeInView(dungeon, position, random);
            machine.load(map, imageOf(shown = changed));
            // It takes longest where the colours that it replaces are fewest.
            machine.load(screenAddress, emptyRows(pictureCharacters.height()));
            if (const qint64 time = draw(position); time >= slowest) {
                slowest = time;
                dungeon = changed;
            }
        }
        worst = std::max(worst, slowest);
    }
    EXPECT_LE(worst, mostTStatesWhenContrived);
    RecordProperty("tStates", int(worst));
}

TEST_F(Draw, KeepsToTheScreensRulesAndTheWallsColours)
{
    const QByteArray screen = drawnView(example("castle"), {7, 7});
    for (int row = 0; row < pictureCharacters.height(); ++row) {
        const QByteArray runs = screen.mid(row * bytesPerScreenRow + screenColumns, 2 * runsPerRow);
        EXPECT_EQ(runs[0], 0);
        for (int pair = 2; pair < runs.size(); pair += 2)
            EXPECT_TRUE(runs[pair] < screenColumns ? runs[pair] > runs[pair - 2]
                                                   : runs[pair + 1] == runs[pair - 1]);
    }
    QSet<int> colours;
    for (int y = dotsDown; y < (1 + upperRows) * dotsDown; ++y)
        colours << int(colourOfDot(screen, {80, y}));
    EXPECT_EQ(colours, QSet<int>({int(Colour::Black), int(Colour::Yellow)}));
}

QSet<int> coloursIn(const QByteArray& screen)
{
    QSet<int> colours;
    forEachPoint(QRect(20, dotsDown, 2 * halfDots.width(), halfDots.height()),
                 [&](QPoint dot) { colours << int(colourOfDot(screen, dot)); });
    colours.remove(int(Colour::Black));
    return colours;
}

TEST_F(Draw, ShowsTheFloorAndTheContentsOfEveryCellInView)
{
    const Position eye{5, 8};
    const Dungeon open(QList<Floor>{Floor({11, 11})});
    EXPECT_EQ(coloursIn(drawnView(open, eye)), QSet<int>{int(Colour::Blue)});
    for (const PlannedCell& planned : ScreenPlan::get().cells()) {
        // Of this one, only a corner of the far wall is in the picture.
        if (planned.depth == 2 && planned.lane == 2)
            continue;
        for (const int side : {-1, 1}) {
            const Position cell = eye.ahead(planned.depth).right(side * planned.lane);
            QSet<QByteArray> views;
            for (const Kind kind :
                 {Kind::Passage, Kind::Warp, Kind::Chest, Kind::LadderUp, Kind::LadderDown}) {
                Dungeon dungeon = open;
                dungeon.setCell(cell, Cell(kind, Colour::Green));
                EXPECT_TRUE(
                    coloursIn(*views.insert(drawnView(dungeon, eye))).contains(int(Colour::Green)));
            }
            // What stands beside the party is out of the picture.
            EXPECT_EQ(views.size(), planned.depth == 0 && planned.lane > 0 ? 1 : 5)
                << testing::PrintToString(cell);
        }
    }
}

/// The attribute that each column of a row has.
QByteArray attributesOf(const QByteArray& runs)
{
    QByteArray attributes(screenColumns, 0);
    for (int pair = 0; pair < runs.size(); pair += 2)
        std::fill(attributes.begin() + std::min<int>(quint8(runs[pair]), screenColumns),
                  attributes.end(), runs[pair + 1]);
    return attributes;
}

TEST_F(Draw, LeavesTheTextAndTheColoursBesideThePicture)
{
    QRandomGenerator random(22);
    for (int trial = 0; trial < 40; ++trial) {
        const Dungeon dungeon = generateDungeon(Dungeon({12, 12}, 1, optionsNumbered(1)),
                                                {.seed = quint64(trial), .rooms = 100});
        install(dungeon);
        QByteArray before;
        for (int row = 0; row < pictureCharacters.height(); ++row) {
            QByteArray runs;
            const int oneIn = 1 + random.bounded(8);
            for (int column = 0; column < screenColumns; ++column) {
                const bool isInPicture = pictureCharacters.contains(column, 0);
                if (column == 0 || ((!isInPicture || column == 40) && random.bounded(oneIn) == 0))
                    runs.append(char(column)).append(char(random.bounded(colourCount) * 32 + 8));
            }
            before += QByteArray(screenColumns, 'A') + runs
                    + (QByteArray(1, screenColumns) + runs.back())
                          .repeated(runsPerRow - runs.size() / 2);
        }
        machine.load(screenAddress, before);
        for (const Direction facing : allDirections) {
            machine.load(party, QByteArray("\5\5\0", 3) + char(facing));
            machine.call(origin);
        }
        const auto marginsOf = [](const QByteArray& row) {
            const auto outside = [](QByteArray columns) {
                return columns.remove(pictureCharacters.left(), pictureCharacters.width());
            };
            return outside(row.left(screenColumns)) + outside(attributesOf(row.mid(screenColumns)));
        };
        for (int start = 0; start < pictureBytes; start += bytesPerScreenRow)
            ASSERT_EQ(marginsOf(machine.read(screenAddress + start, bytesPerScreenRow)),
                      marginsOf(before.mid(start, bytesPerScreenRow)));
    }
}

} // namespace
} // namespace meikyu
