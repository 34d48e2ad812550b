#include "tests/ui/WindowTest.h"
#include "ui/panels/EventsPanel.h"
#include "ui/panels/PreviewPanel.h"

#include <QAbstractButton>
#include <QDockWidget>
#include <QEvent>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTableView>

namespace meikyu {
namespace {

class ThinWalls : public Window {
protected:
    void SetUp() override
    {
        launch();
        load(Dungeon({4, 3}, 1, {.thinWalls = true}));
    }

    void stroke(const QList<QPointF>& spots)
    {
        mouse(QEvent::MouseButtonPress, pixelOf(spots.first()));
        for (const QPointF spot : spots)
            mouse(QEvent::MouseMove, pixelOf(spot));
        mouse(QEvent::MouseButtonRelease, pixelOf(spots.last()));
    }

    QByteArray edges() { return document().floor().edges().toHex(' '); }
};

TEST_F(ThinWalls, AShakyDragPaintsOneStraightRunAndTheEraserTakesItAway)
{
    const QByteArray before = edges();
    stroke({{1.05, 0.9}, {1.9, 1.4}, {2.1, 0.6}, {3.1, 1.3}});
    EXPECT_EQ(edges(), "cc c0 c0 c0 0c c0 c0 00 0c 00 00 00");
    key("E");
    stroke({{2.8, 1.1}, {1.1, 1.0}});
    EXPECT_EQ(edges(), before);
}

TEST_F(ThinWalls, ADragTurnsCornersAndShiftClickDrawsALine)
{
    stroke({{1.1, 0.95}, {2.2, 1.1}, {3.05, 1.1}, {2.9, 1.6}, {3.1, 2.0}});
    EXPECT_EQ(edges(), "cc c0 c0 c0 0c c0 c0 0c 0c 00 00 00");
    mouse(QEvent::MouseButtonPress, pixelOf({1.5, 2.05}), Qt::ShiftModifier);
    mouse(QEvent::MouseButtonRelease, pixelOf({1.5, 2.05}), Qt::ShiftModifier);
    EXPECT_EQ(edges(), "cc c0 c0 c0 0c c0 c0 0c 0c c0 c0 00");
}

TEST_F(ThinWalls, AOneWayEdgePointsAwayFromTheSideClicked)
{
    key("N");
    stroke({{2.15, 1.5}});
    EXPECT_EQ(dungeon().edge({2, 1, 0, Direction::West}), Kind::OneWayWallNW);
    stroke({{0.1, 1.85}, {2.0, 1.9}});
    EXPECT_EQ(dungeon().edge({1, 1, 0, Direction::South}), Kind::OneWayWallSE);
}

TEST_F(ThinWalls, AClickSnapsToTheNearestEdgeAndBlocksCanBeMixedIn)
{
    key("O");
    stroke({{1.8, 2.5}});
    EXPECT_EQ(dungeon().edge({1, 2, 0, Direction::East}), Kind::OneWayDoorSE);
    clickButton("blocks");
    click({0, 0});
    EXPECT_EQ(dungeon().kind(Position{}), Kind::OneWayDoorSE);
}

TEST_F(ThinWalls, ARoomIsCopiedWithAllFourSides)
{
    key("Shift+R");
    click({1, 1});
    key("R");
    click({1, 1});
    key("Ctrl+X");
    key("Ctrl+V");
    click({2, 1});
    EXPECT_EQ(edges(), "cc c0 c0 c0 0c 00 cc 0c 0c 00 c0 00");

    load(Dungeon());
    onMessage("Turn thin walls on");
    key("Ctrl+V");
}

TEST_F(ThinWalls, ClickingOneInThePreviewPaintsIt)
{
    key("V");
    QTest::mouseClick(&find<PreviewPanel>(), Qt::LeftButton);
    EXPECT_EQ(dungeon().edge({3, 0, 0, Direction::East}), Kind::SwingDoor);
}

TEST_F(Window, TheControlsOfOptionsShowOnlyWhereTheyAreUsed)
{
    const auto shown = [this] {
        return int(find<QWidget>("blocks").isVisible())
             + int(!find<QDockWidget>("events-panel").isHidden());
    };
    EXPECT_EQ(shown(), 0);
    choose("example-catacombs");
    EXPECT_EQ(shown(), 2);

    onDialog([this](QDialog& dialog) {
        findIn<QAbstractButton>(dialog, "thinWalls").click();
        findIn<QAbstractButton>(dialog, "events").click();
        pressEnter(dialog);
    });
    onMessage("removes them", "Remove");
    choose("settings");
    EXPECT_EQ(shown(), 0);
    key("Ctrl+Z");
    EXPECT_EQ(dungeon(), opened(example("catacombs")));
}

TEST_F(Window, AWarpsTargetIsPickedOnAnotherFloorAndFoundBySearch)
{
    Dungeon start({floorFrom({".P"}), floorFrom({".."})});
    start.setOptions({.events = true});
    load(start);
    key("Shift+E");
    onDialog([this](QDialog& dialog) {
        type(dialog, "number", "42");
        findIn<QPlainTextEdit>(dialog).setPlainText("竜の巣");
        findIn<QAbstractButton>(dialog, "pick").click();
    });
    click({1, 0});
    key("PgDown");
    click({0, 0});
    const Event expected{42, "竜の巣", Position{0, 0, 1}};
    EXPECT_EQ(dungeon().event({1, 0}), expected);

    auto& panel = find<EventsPanel>();
    auto& table = findIn<QTableView>(panel);
    findIn<QLineEdit>(panel).setText("宝");
    EXPECT_EQ(table.model()->rowCount(), 0);
    findIn<QLineEdit>(panel).setText("竜");
    emit table.clicked(table.model()->index(0, 0));
    EXPECT_TRUE(document().chosenCell().sameCell({1, 0}));

    key("Ctrl+C");
    key("PgDown");
    key("Ctrl+V");
    click({0, 0});
    EXPECT_EQ(dungeon().event({1, 0, 1}), expected);
    for (int step = 0; step < 3; ++step)
        key("Ctrl+Z");
    EXPECT_EQ(dungeon(), opened(start));
}

TEST_F(Window, ShrinkingAWrappingDungeonKeepsThePartyInside)
{
    choose("example-catacombs");
    onDialog([this](QDialog& dialog) {
        type(dialog, "width", "8");
        pressEnter(dialog);
    });
    key("Ctrl+R");
    EXPECT_TRUE(dungeon().contains(document().party()));
}

} // namespace
} // namespace meikyu
