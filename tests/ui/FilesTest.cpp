#include "tests/ui/WindowTest.h"
#include "ui/dialogs/OutputView.h"

#include <QClipboard>
#include <QDir>
#include <QLabel>
#include <QPushButton>

namespace meikyu {
namespace {

TEST_F(Window, NewGivesWalledFloors)
{
    onDialog([this](QDialog& dialog) {
        type(dialog, "width", "4");
        type(dialog, "height", "3");
        type(dialog, "floors", "2");
        pressEnter(dialog);
    });
    key("Ctrl+N");
    EXPECT_THAT(rows(), testing::ElementsAre("WWWW", "W..W", "WWWW"));
    EXPECT_EQ(dungeon().floorCount(), 2);
}

TEST_F(Window, SavesAndReopens)
{
    click({5, 8});
    const Dungeon painted = dungeon();
    onFileDialog(scratch.path("地下迷宮"));
    key("Ctrl+S");
    EXPECT_EQ(window().windowHandle()->title(), "地下迷宮.meikyu — Meikyu");
    click({6, 8});
    EXPECT_EQ(window().windowHandle()->title(), "地下迷宮.meikyu* — Meikyu");

    onFileDialog(scratch.path("地下迷宮.meikyu"));
    onMessage("Save the changes", "Discard");
    key("Ctrl+O");
    EXPECT_EQ(dungeon(), painted);
}

TEST_F(Window, ExportShowsCopiesAndWritesTheSameTextAndRemembersItsSettings)
{
    QString shown;
    onDialog([&](QDialog& dialog) {
        type(dialog, "path", "map.bas");
        type(dialog, "address", "D000");
        auto& copy = findIn<QPushButton>(dialog, "copy");
        ASSERT_TRUE(eventually([&] { return copy.isEnabled(); }));
        shown = findIn<OutputView>(dialog).line(1);
        copy.click();
        pressEnter(dialog);
    });
    key("Ctrl+Shift+E");
    EXPECT_THAT(shown, Mentions("CLEAR300,&HCFFF"));
    EXPECT_EQ(QString(scratch.read("map.bas")), QApplication::clipboard()->text());

    saveAs("a.meikyu");
    launch(scratch.path("a.meikyu"));
    click({5, 8});
    key("Ctrl+E");
    EXPECT_EQ(scratch.read("map.bas"), written(dungeon(), "basic", {.address = 0xD000}));
}

TEST_F(Window, ExportExplainsALoaderThatDoesNotFit)
{
    onDialog([this](QDialog& dialog) {
        select(dialog, "format", "N-BASIC loader with hex");
        type(dialog, "address", "E900");
        EXPECT_TRUE(eventually([&] {
            return findIn<QLabel>(dialog, "notes").text().contains("fits at the address E300");
        }));
        dialog.reject();
    });
    key("Ctrl+Shift+E");
}

TEST_F(Window, ClosingStaysOpenIfTheSaveIsCancelledOrFails)
{
    click({5, 8});
    onMessage("Save the changes", "Cancel");
    EXPECT_FALSE(window().close());

    onMessage("Save the changes", "Save");
    onDialog([](QDialog& dialog) { dialog.reject(); });
    EXPECT_FALSE(window().close());

    QDir().mkdir(scratch.path("gone"));
    saveAs("gone/a.meikyu");
    click({6, 8});
    QDir(scratch.path("gone")).removeRecursively();
    onMessage("no longer on the disk", "Save");
    onMessage("Cannot write");
    EXPECT_FALSE(window().close());
    EXPECT_TRUE(window().isWindowModified());

    onMessage("no longer on the disk", "Discard");
    EXPECT_TRUE(window().close());
}

TEST_F(Window, ADamagedProjectLeavesTheDocumentAlone)
{
    click({5, 8});
    const Dungeon before = dungeon();
    onFileDialog(scratch.write("cut.meikyu", written(before, "project").left(300)));
    onMessage("cut off");
    key("Ctrl+O");
    EXPECT_EQ(dungeon(), before);
    EXPECT_TRUE(document().history().canUndo());
}

TEST_F(Window, OpeningABinAsksForItsSize)
{
    onFileDialog(dataPath("floor.bin"));
    onDialog([this](QDialog& dialog) {
        EXPECT_TRUE(
            eventually([&] { return findIn<QLabel>(dialog, "summary").text().contains("9x9"); }));
        type(dialog, "width", "8");
        EXPECT_TRUE(eventually(
            [&] { return findIn<QLabel>(dialog, "message").text().contains("81 bytes"); }));
        type(dialog, "width", "9");
        pressEnter(dialog);
        EXPECT_TRUE(eventually([&] { return !dialog.isVisible(); }));
    });
    key("Ctrl+O");
    EXPECT_EQ(dungeon(), opened(sampleFloor()));
    EXPECT_EQ(document().path(), "");
}

} // namespace
} // namespace meikyu
