#include "tests/ui/WindowTest.h"
#include "ui/panels/CellStatus.h"
#include "ui/panels/FloorList.h"
#include "ui/views/Glyphs.h"
#include "ui/views/WireframeView.h"

#include <QComboBox>

namespace meikyu {
namespace {

using testing::ElementsAre;

TEST_F(Window, FirstStartShowsTheExampleReadyToPaintAWhiteWall)
{
    EXPECT_EQ(dungeon().floors(), example("castle").floors());
    EXPECT_FALSE(window().isWindowModified());
    click({5, 8});
    EXPECT_EQ(dungeon().cell({5, 8}).byte(), 0xC7);
    EXPECT_TRUE(window().isWindowModified());
}

TEST_F(Window, AFastDragLeavesNoGapsAndIsOneUndoStep)
{
    load(dungeonFrom({".....", ".....", "....."}));
    drag({{0, 0}, {4, 0}, {4, 9}});
    EXPECT_THAT(rows(), ElementsAre("WWWWW", "....W", "....W"));
    key("Ctrl+Z");
    EXPECT_THAT(rows(), ElementsAre(".....", ".....", "....."));
    EXPECT_FALSE(window().isWindowModified());
    key("Ctrl+Shift+Z");
    EXPECT_EQ(rows()[0], "WWWWW");
}

TEST_F(Window, WallsAndFloorsRememberTheirOwnColours)
{
    load(dungeonFrom({"..."}));
    clickButton("colour2");
    clickButton("chest");
    click({0, 0});
    clickButton("colour4");
    click({1, 0});
    clickButton("closed-door");
    click({2, 0});
    EXPECT_EQ(imageOf(dungeon()).toHex(), "5054e2");
}

TEST_F(Window, PaintsKindOrColourAlone)
{
    load(dungeonFrom({"TT"}));
    clickButton("mode1");
    click({0, 0});
    clickButton("mode2");
    click({1, 0});
    EXPECT_EQ(imageOf(dungeon()).toHex(), "c057");
}

TEST_F(Window, RightClickPicksAndTheEraserClears)
{
    load(sampleFloor());
    click({2, 3}, {}, Qt::RightButton);
    click({1, 1});
    EXPECT_EQ(dungeon().cell({1, 1}).byte(), 0xE6);
    key("E");
    click({2, 3});
    EXPECT_EQ(dungeon().cell({2, 3}).byte(), 0);
}

TEST_F(Window, AGhostShowsUnderThePointerWithoutPainting)
{
    load(dungeonFrom({"..."}));
    const QPoint spot = pixelOf({1.3, 0.4});
    const QRgb before = map().grab().toImage().pixel(spot);
    moveTo({1, 0});
    EXPECT_GT(qGray(map().grab().toImage().pixel(spot)), qGray(before) + 60);
    EXPECT_THAT(rows(), ElementsAre("..."));
}

TEST_F(Window, ThePreviewChangesDuringAStroke)
{
    const QImage before = find<WireframeView>().grab().toImage();
    const QPoint ahead = document().party().ahead(2).point();
    press(ahead);
    EXPECT_NE(find<WireframeView>().grab().toImage(), before);
    release(ahead);
    key("Ctrl+Z");
    EXPECT_EQ(find<WireframeView>().grab().toImage(), before);
}

TEST_F(Window, ArrowKeysWalkByTheRules)
{
    load(sampleFloor());
    click({1, 3}, Qt::ControlModifier);
    key("Left");
    key("Up");
    EXPECT_EQ(document().party(), (Position{1, 3, 0, Direction::East})) << "The closed door holds";
    key("Return");
    key("Up");
    key("Up");
    EXPECT_EQ(document().party().point(), QPoint(3, 3));
    EXPECT_EQ(dungeon(), opened(sampleFloor()));
}

TEST_F(Window, TheStatusBarDescribesTheCellUnderThePointer)
{
    load(sampleFloor());
    moveTo({2, 3});
    EXPECT_EQ(find<CellStatus>().text(),
              "B1 (2,3)  ·  Closed door  ·  Yellow  ·  byte E6h at E01Dh");
}

TEST_F(Window, TheWheelZoomsAtThePointerAndTheMiddleButtonPans)
{
    const QPoint spot = centreOf({3, 4});
    const int before = map().viewport().cellPixels();
    QWheelEvent wheel(spot, spot, {}, {0, 240}, {}, {}, Qt::NoScrollPhase, false);
    QApplication::sendEvent(&map(), &wheel);
    EXPECT_GT(map().viewport().cellPixels(), before);
    EXPECT_LE((centreOf({3, 4}) - spot).manhattanLength(), 4);

    const QPoint zoomed = centreOf({3, 4});
    mouse(QEvent::MouseButtonPress, spot, {}, Qt::MiddleButton);
    mouse(QEvent::MouseMove, spot + QPoint(30, 20), {}, Qt::MiddleButton);
    EXPECT_EQ(centreOf({3, 4}), zoomed + QPoint(30, 20));
}

TEST_F(Window, TheListSwitchesFloors)
{
    auto& list = find<FloorList>();
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                      list.visualItemRect(list.item(2)).center());
    click({1, 1});
    EXPECT_EQ(dungeon().kind({1, 1, 2}), Kind::Wall);
    EXPECT_EQ(document().party().floor, 2);
}

TEST(Glyphs, EveryKindLooksDifferentOnEveryColour)
{
    for (int colour = 0; colour < colourCount; ++colour) {
        QList<QImage> seen;
        for (const KindInfo& info : kindTable) {
            const QImage image = cellIcon(Cell(info.kind, Colour(colour))).pixmap(24).toImage();
            EXPECT_FALSE(seen.contains(image)) << info.id;
            seen << image;
        }
    }
}

} // namespace
} // namespace meikyu
