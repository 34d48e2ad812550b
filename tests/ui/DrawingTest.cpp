#include "tests/ui/WindowTest.h"
#include "ui/panels/EventsPanel.h"
#include "ui/panels/HistoryList.h"
#include "ui/panels/PreviewPanel.h"
#include "ui/panels/StampList.h"
#include "ui/tools/StartTool.h"

#include <QClipboard>
#include <QDockWidget>
#include <QEvent>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace meikyu {
namespace {

using testing::ElementsAre;

TEST_F(Window, ASelectionFloatsOverOtherCellsUntilItIsDropped)
{
    load(dungeonFrom({"TT.UU.", "......"}));
    key("R");
    drag({{0, 0}, {1, 0}});
    drag({{0, 0}, {3, 0}});
    saveAs("a.meikyu");
    EXPECT_THAT(rowsOf(readFrom(scratch.read("a.meikyu"), "project").floor(0)),
                ElementsAre("...TT.", "......"));
    for (int turn = 0; turn < 4; ++turn)
        key("Z");
    drag({{3, 0}, {3, 1}});
    EXPECT_THAT(rows(), ElementsAre("...UU.", "...TT."));

    drag({{3, 1}, {3, 0}});
    key("Esc");
    drag({{3, 0}, {4, 0}});
    drag({{3, 0}, {0, 0}});
    EXPECT_THAT(rows(), ElementsAre("TT....", "......"));
}

TEST_F(Window, BareKeysDoNothingWithoutASelection)
{
    for (const char* keys : {"X", "Y", "Z", "Del"})
        key(keys);
    EXPECT_FALSE(document().isModified());
}

TEST_F(Window, TheStartStaysPutAndIsDraggedByItsBadge)
{
    load(dungeonFrom({"...."}));
    key("U");
    click({2, 0});
    EXPECT_EQ(dungeon().start().x, 0);
    mouse(QEvent::MouseButtonPress, pixelOf(startBadge.center()));
    moveTo({3, 0});
    release({3, 0});
    EXPECT_EQ(dungeon().start().x, 3);
    EXPECT_THAT(rows(), ElementsAre("..U."));
}

TEST_F(Window, FromThePreviewNoWallOrDoorIsLostToAChestOrASelection)
{
    Dungeon start({4, 1}, 1, {.thinWalls = true});
    start.editFloor(0).setEdge({0, 0}, Direction::East, Kind::ClosedDoor);
    load(start);
    for (const char* keys : {"T", "R"}) {
        key(keys);
        QTest::mouseClick(&find<PreviewPanel>(), Qt::LeftButton);
        EXPECT_FALSE(document().isModified());
    }
    key("A");
    EXPECT_THAT(rows(), ElementsAre(".T.."));
    EXPECT_EQ(dungeon().floor(0).edges(), start.floor(0).edges());
}

TEST_F(Window, AThinRoomTakesTheColourShownAndKeepsItsLadderAndDoor)
{
    Dungeon start({4, 3}, 1, {.thinWalls = true});
    start.setCell({1, 1}, Cell::plain(Kind::LadderUp));
    start.editFloor(0).setEdge({2, 1}, Direction::East, Kind::SwingDoor);
    load(start);
    key("2");
    key("Shift+R");
    drag({{1, 1}, {2, 1}});
    EXPECT_EQ(dungeon().cell({1, 1}), Cell(Kind::LadderUp, Colour::Red));
    EXPECT_EQ(dungeon().face({1, 1}).colour, Colour::Red);
    EXPECT_EQ(dungeon().edge({2, 1, 0, Direction::East}), Kind::SwingDoor);

    key("4");
    key("T");
    click({2, 1});
    EXPECT_EQ(dungeon().cell({2, 1}), Cell(Kind::Chest, Colour::Red));
}

TEST_F(Window, ChoosingAKindMeansPaintingIt)
{
    load(dungeonFrom({".."}));
    key("Ctrl+3");
    key("E");
    clickButton("chest");
    click({1, 0});
    EXPECT_THAT(rows(), ElementsAre(".T"));
    key("Ctrl+3");
    load(Dungeon());
    EXPECT_EQ(editor->workspace().palette.mode(), Palette::Mode::KindAndColour);
}

TEST_F(Window, WhatAnEditDropsIsNamed)
{
    Dungeon start({floorFrom({".P"}), floorFrom({".T"})});
    start.setEvent({1, 0}, {.target = Position{1, 0, 1}});
    start.setEvent({1, 0, 1}, {.note = "Crown"});
    load(start);
    key("PgDown");
    choose("delete-floor");
    EXPECT_THAT(notice(),
                testing::AllOf(Mentions("no longer leads to B2 (1,0)"), Mentions("Crown")));
    key("Ctrl+Z");
    EXPECT_EQ(notice(), "");
    key("Ctrl+Shift+Up");
    EXPECT_EQ(notice(), "");
    key("E");
    click({1, 0});
    EXPECT_TRUE(dungeon().event({1, 0}).isEmpty());
    EXPECT_THAT(notice(), Mentions("Crown"));
}

TEST_F(Window, ALadderGetsItsPartnerAndAWarpOffersItsTarget)
{
    load(Dungeon({floorFrom({"...."}), floorFrom({"..T."})}));
    key("D");
    drag({{1, 0}, {2, 0}});
    EXPECT_THAT(rowsOf(dungeon().floor(1)), ElementsAre(".UT."));
    EXPECT_EQ(document().history().count(), 1);
    key("Shift+T");
    click({3, 0});
    click({1, 0});
    EXPECT_EQ(dungeon().event({3, 0}).target, (Position{1, 0}));
    EXPECT_THAT(rows(), ElementsAre(".DDP"));
}

TEST_F(Window, EventsAreOfferedTheNextNumberAndTheListTakesEnterAndDelete)
{
    load(dungeonFrom({"..."}));
    key("Shift+E");
    for (const int x : {1, 2}) {
        onDialog([this](QDialog& dialog) { pressEnter(dialog); });
        click({x, 0});
    }
    EXPECT_EQ(dungeon().event({2, 0}).number, 2);

    find<QDockWidget>("events-panel").raise();
    auto& search = findIn<QLineEdit>(find<EventsPanel>());
    ASSERT_TRUE(eventually([&] { return search.isVisible(); }));
    search.setFocus();
    search.setText("#2");
    key("Return");
    onDialog([](QDialog& dialog) {
        findIn<QPlainTextEdit>(dialog).setPlainText("one\ntwo");
        dialog.accept();
    });
    key("Return");
    EXPECT_EQ(dungeon().event({2, 0}).note, "one\ntwo");
    key("Del");
    EXPECT_EQ(dungeon().eventCount(), 1);
    load(Dungeon());
    EXPECT_EQ(search.text(), "");
}

TEST_F(Window, AStampOutlivesTheEditorWithItsShapeAndWalls)
{
    Dungeon start({6, 4}, 1, {.thinWalls = true});
    paintRoom(start.editFloor(0), {1, 1, 2, 1}, {.kind = Kind::Wall, .prefersEdges = true},
              Cell(Kind::Passage, Colour::Red));
    start.editFloor(0).setEdge({2, 1}, Direction::East, Kind::ClosedDoor);
    load(start);
    key("S");
    click({1, 1});
    onDialog([this](QDialog& dialog) { pressEnter(dialog); });
    key("Ctrl+T");

    launch();
    load(Dungeon({6, 4}, 1, {.thinWalls = true}));
    auto& list = find<StampList>();
    list.reload();
    list.selectRow(0);
    emit list.clicked(list.currentIndex());
    click({1, 1});
    EXPECT_EQ(dungeon().floors(), start.floors());
}

TEST_F(Window, TheHistoryListGoesBackSeveralSteps)
{
    load(dungeonFrom({"...."}));
    for (const int x : {1, 2, 3})
        click({x, 0});
    find<QDockWidget>("history-panel").raise();
    auto& list = find<HistoryList>();
    ASSERT_TRUE(eventually([&] { return list.model()->rowCount() == 4; }));
    emit list.clicked(list.model()->index(1, 0));
    EXPECT_THAT(rows(), ElementsAre(".W.."));
}

TEST_F(Window, RowsCanBeCountedFromTheBottomInMessagesToo)
{
    Dungeon start({3, 5});
    start.setEvent({1, 1}, {.number = 1});
    load(start);
    choose("count-from-bottom");
    key("E");
    click({1, 1});
    EXPECT_THAT(notice(), Mentions("B1 (1,3)"));
}

TEST_F(Window, TheCellCursorPaintsSelectsAndFixesWithNoMouse)
{
    load(Dungeon({4, 3}, 1, {.thinWalls = true}));
    for (const char* keys : {"F4", "Right", "Down", "Shift+Right", "Shift+Right", "Shift+Down",
                             "Shift+Down", "T", "Down", "Return"})
        key(keys);
    EXPECT_EQ(dungeon().edge({1, 1, 0, Direction::North}), Kind::Wall);
    EXPECT_EQ(dungeon().edge({1, 1, 0, Direction::East}), Kind::Wall);
    EXPECT_THAT(rows(), ElementsAre("....", "....", "..T."));
    for (const char* keys : {"R", "Return", "Shift+Right", "Left"})
        key(keys);
    EXPECT_THAT(rows(), ElementsAre("....", "....", "...T"));

    load(dungeonFrom({"WWWW", "WU..", "WWWW"}));
    key("Shift+F8");
    EXPECT_EQ(rows()[1], "WU.W");
}

} // namespace
} // namespace meikyu
