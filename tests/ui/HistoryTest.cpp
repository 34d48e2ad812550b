#include "tests/ui/WindowTest.h"
#include "ui/tools/PaletteKeys.h"

#include <QAbstractButton>
#include <QLabel>

namespace meikyu {
namespace {

using testing::ElementsAre;

TEST_F(Window, EscapeCancelsAStroke)
{
    load(dungeonFrom({"...."}));
    press({0, 0});
    moveTo({1, 0});
    key("Esc");
    moveTo({3, 0});
    release({3, 0});
    EXPECT_THAT(rows(), ElementsAre("...."));
    EXPECT_FALSE(document().history().canUndo());
}

TEST_F(Window, AnInterruptedStrokeIsInTheHistory)
{
    const Dungeon start({floorFrom({"..."}), floorFrom({"..."})});
    for (const auto& interrupt :
         QList<std::function<void()>>{[this] { key("PgDown"); }, [this] { map().clearFocus(); }}) {
        load(start);
        press({0, 0});
        interrupt();
        moveTo({2, 0});
        EXPECT_EQ(dungeon().floors(), QList({floorFrom({"W.."}), floorFrom({"..."})}));
        EXPECT_EQ(document().history().count(), 1);
        key("Ctrl+Z");
        EXPECT_EQ(dungeon(), opened(start));
    }
}

TEST_F(Window, UndoReturnsToTheFloorOfTheEdit)
{
    key("PgDown");
    click({1, 1});
    key("PgDown");
    key("Ctrl+Z");
    EXPECT_EQ(document().floorIndex(), 1);
    key("PgUp");
    key("Ctrl+Y");
    EXPECT_EQ(document().floorIndex(), 1);
}

TEST_F(Window, FloorsAreAddedDuplicatedRenamedMovedAndDeleted)
{
    load(dungeonFrom({"T."}));
    key("Ctrl+Shift+D");
    onDialog([this](QDialog& dialog) {
        type(dialog, "name", "地下二階");
        pressEnter(dialog);
    });
    key("F2");
    key("Ctrl+Shift+Up");
    key("Ctrl+Shift+N");
    key("PgDown");
    choose("delete-floor");
    EXPECT_EQ(imageOf(dungeon()).toHex(), "5000c7c7");
    EXPECT_EQ(dungeon().floor(0).name(), "地下二階");
}

TEST_F(Window, ResizeKeepsTheAnchoredSideAndCountsWhatIsCut)
{
    load(dungeonFrom({"TW.U"}));
    onDialog([this](QDialog& dialog) {
        type(dialog, "width", "2");
        type(dialog, "height", "2");
        findIn<QAbstractButton>(dialog, "anchor8").click();
        EXPECT_THAT(findIn<QLabel>(dialog, "note").text(), Mentions("other than walls: 1"));
        pressEnter(dialog);
    });
    key("Ctrl+R");
    EXPECT_THAT(rows(), ElementsAre("WW", ".U"));
}

/// Makes one edit of any sort, favouring the last row, column and floor.
class RandomEditing : public Window {
protected:
    void edit(QRandomGenerator& random)
    {
        const auto pick = [&](const QStringList& all) { return all[random.bounded(all.size())]; };
        const auto cell = [&] {
            return random.bounded(3) == 0
                     ? dungeon().rect().bottomRight()
                     : randomPoint(random, dungeon().rect().adjusted(-1, -1, 1, 1));
        };
        const int roll = random.bounded(10);
        if (roll < 6) {
            const auto kind = Kind(random.bounded(kindCount));
            key(qPrintable(keyFor(isOneWay(kind) ? Kind::Wall : kind).toString()));
            key(qPrintable(pick({"B", "E", "F", "P", "Shift+P", "Shift+R", "R", "S", "3", "M"})));
            drag({cell(), cell(), cell()});
        } else if (roll < 9) {
            key(qPrintable(
                pick({"X", "Y", "Ctrl+X", "Ctrl+V", "Del", "A", "Up", "Left", "PgUp", "PgDown",
                      "PgDown", "Ctrl+Home", "Ctrl+Shift+D", "Ctrl+Shift+Up", "Ctrl+Shift+Down"})));
        } else if (dungeon().floorCount() > 2) {
            choose("delete-floor");
        } else {
            onDialog([&](QDialog& dialog) {
                type(dialog, "width", QString::number(2 + random.bounded(12)));
                pressEnter(dialog);
            });
            key("Ctrl+R");
        }
    }
};

TEST_F(RandomEditing, UndoesToTheExactStartAndRedoesToTheExactEnd)
{
    for (const int seed : {1, 2, 3, 4}) {
        QRandomGenerator random(seed);
        const Dungeon start(seed % 2 == 0 ? QSize(11, 4) : QSize(3, 8), 2);
        load(start);
        key("Ctrl+C");
        key("PgDown");
        for (int count = 0; count < 150; ++count)
            edit(random);
        const Dungeon end = dungeon();
        const int steps = document().history().count();
        ASSERT_GT(steps, 40);

        for (int step = 0; step < steps; ++step)
            key("Ctrl+Z");
        ASSERT_EQ(dungeon(), opened(start));
        for (int step = 0; step < steps; ++step)
            key("Ctrl+Y");
        ASSERT_EQ(dungeon(), end);
    }
}

TEST(History, ForgetsItsOldestStepsToKeepWithinItsBudget)
{
    Document document;
    document.reset({Dungeon({256, 256}, 64, {.thinWalls = true})});
    for (int step = 0; step < 20; ++step)
        document.edit("All", [step](Snapshot& snapshot) {
            for (int floor = 0; floor < snapshot.dungeon.floorCount(); ++floor) {
                snapshot.dungeon.setCell({step, 0, floor}, Cell::plain(Kind::Chest));
                snapshot.dungeon.editFloor(floor).setEdge({step, 1}, Direction::North, Kind::Wall);
            }
        });
    EXPECT_EQ(document.history().count(), 15);
    EXPECT_LE(document.history().bytes(), History::budget);
    document.goToStep(0);
    EXPECT_EQ(cellsOn(document.dungeon(), 0, isChest).size(), 5);
    EXPECT_TRUE(document.isModified()) << "The saved state is forgotten too";
}

} // namespace
} // namespace meikyu
