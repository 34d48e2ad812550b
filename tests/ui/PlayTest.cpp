#include "tests/ui/WindowTest.h"
#include "ui/panels/ProblemsPanel.h"

#include <QLabel>
#include <QTableView>

namespace meikyu {
namespace {

TEST_F(Window, PlayLeavesTheDocumentAloneAndThePartyWhereItStood)
{
    const Dungeon start({floorFrom({"U=TD"}), floorFrom({"...U"})});
    load(start);
    onDialog([](QDialog& dialog) {
        dialog.activateWindow();
        ASSERT_TRUE(QTest::qWaitForWindowActive(&dialog));
        for (const Qt::Key each :
             {Qt::Key_Up, Qt::Key_Return, Qt::Key_Up, Qt::Key_Up, Qt::Key_Return, Qt::Key_W})
            QTest::keyClick(&dialog, each);
        EXPECT_EQ(
            findIn<QLabel>(dialog, "log").text(),
            "The door is closed. Enter opens it.\nThe door opens.\nYou open a chest.\nYou climb to B2.");
        QTest::keyClick(&dialog, Qt::Key_Escape);
    });
    key("F5");
    EXPECT_EQ(document().party(), (Position{3, 0, 1, Direction::East}));
    EXPECT_EQ(dungeon(), opened(start));
    EXPECT_FALSE(document().isModified());
}

TEST_F(Window, PlaysFromTheChosenCell)
{
    click({3, 1}, {}, Qt::RightButton);
    onDialog([](QDialog& dialog) { dialog.reject(); });
    key("Shift+F5");
    EXPECT_EQ(document().party().point(), QPoint(3, 1));
}

TEST_F(Window, ProblemsFollowAStrokeAndAClickGoesToOneOrMendsIt)
{
    auto& table = findIn<QTableView>(find<ProblemsPanel>());
    const auto clickOn = [&](int column) {
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {},
                          table.visualRect(table.model()->index(0, column)).center());
    };
    key("E");
    key("PgDown");
    press({5, 0});
    ASSERT_EQ(table.model()->rowCount(), 1);
    release({5, 0});
    key("PgUp");

    clickOn(ProblemsPanel::MessageColumn);
    EXPECT_TRUE(document().chosenCell().sameCell({5, 0, 1}));
    clickOn(ProblemsPanel::RemedyColumn);
    EXPECT_EQ(table.model()->rowCount(), 0);
    key("Ctrl+Z");
    EXPECT_EQ(table.model()->rowCount(), 1);
}

TEST_F(Window, ALargeDungeonIsCheckedInTheBackground)
{
    load(Dungeon({100, 100}, 2));
    const Analysis& analysis = editor->workspace().analysis;
    EXPECT_FALSE(analysis.isCurrent());
    click({9, 9});
    ASSERT_TRUE(eventually([&] { return analysis.isCurrent(); }));
    EXPECT_EQ(analysis.result().report.reachable, 98 * 98 - 1);
}

TEST_F(Window, EachOverlayDrawsSomethingOfItsOwn)
{
    load(sampleFloor());
    click({3, 5}, {}, Qt::RightButton);
    QList<QImage> seen{map().grab().toImage()};
    for (const char* keys : {"F9", "F10", "F11"}) {
        key(keys);
        EXPECT_FALSE(seen.contains(map().grab().toImage())) << keys;
        seen << map().grab().toImage();
    }
    EXPECT_EQ(editor->workspace().analysis.result().route.value().size(), 20);
    key("F11");
    EXPECT_EQ(map().grab().toImage(), seen.first());
}

TEST_F(Window, GeneratesAFloorUndoablyOrANewDungeon)
{
    onDialog([this](QDialog& dialog) {
        select(dialog, "target", "This floor");
        pressEnter(dialog);
        EXPECT_TRUE(eventually([&] { return !dialog.isVisible(); }));
    });
    key("Ctrl+G");
    EXPECT_NE(dungeon().floor(0), example("castle").floor(0));
    key("Ctrl+Z");

    onDialog([this](QDialog& dialog) {
        type(dialog, "width", "20");
        EXPECT_TRUE(
            eventually([&] { return findIn<QLabel>(dialog, "summary").text().contains("20x13"); }));
        pressEnter(dialog);
    });
    key("Ctrl+G");
    EXPECT_EQ(dimensionsLabel(dungeon()), "20x13x3");
}

TEST_F(Window, SettingsAreUndone)
{
    onDialog([this](QDialog& dialog) {
        type(dialog, "address", "D000");
        type(dialog, "monsters-rare", "9");
        pressEnter(dialog);
    });
    choose("settings");
    EXPECT_EQ(dungeon().play().chances[0], 9);
    EXPECT_EQ(project().firstTarget().address, 0xD000);
    key("Ctrl+Z");
    EXPECT_EQ(dungeon(), opened(example("castle")));
}

} // namespace
} // namespace meikyu
