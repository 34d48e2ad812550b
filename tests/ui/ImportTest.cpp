#include "core/formats/Files.h"
#include "tests/ui/WindowTest.h"

#include <QClipboard>
#include <QLabel>
#include <QPushButton>

namespace meikyu {
namespace {

bool shows(QDialog& dialog, const char* label, const QString& text)
{
    return QTest::qWaitFor([&] { return dialog.findChild<QLabel*>(label)->text().contains(text); });
}

TEST_F(Window, ImportRedrawsAsTheEncodingIsChosenAndNeverSavesOverItsSource)
{
    const QByteArray source = readFile(dataPath("ordinary/kanji-sjis.bas"));
    onFileDialog(scratch.write("old.bas", source));
    onDialog([this](QDialog& dialog) {
        EXPECT_TRUE(shows(dialog, "message", "encoding"));
        select(dialog, "encoding", "Shift_JIS");
        EXPECT_TRUE(shows(dialog, "summary", "9x9"));
        pressEnter(dialog);
    });
    key("Ctrl+O");
    EXPECT_EQ(dungeon(), opened(sampleFloor()));

    onDialog([](QDialog& dialog) { dialog.accept(); });
    key("Ctrl+S");
    EXPECT_EQ(document().title(), "old.meikyu");
    EXPECT_EQ(scratch.read("old.bas"), source);
}

TEST_F(Window, ImportOffersTheSizesThatFitATape)
{
    onFileDialog(dataPath("ordinary/map.cmt"));
    onDialog([this](QDialog& dialog) {
        EXPECT_TRUE(shows(dialog, "summary", "9x9"));
        select(dialog, "size", "3x3");
        EXPECT_TRUE(shows(dialog, "summary", "Floors: 9"));
        pressEnter(dialog);
    });
    key("Ctrl+O");
    EXPECT_EQ(dimensionsLabel(dungeon()), "3x3x9");
}

TEST_F(Window, APastedListingCanBeAddedAsFloors)
{
    load(Dungeon({9, 9}, 1));
    QApplication::clipboard()->setText(readFile(dataPath("ordinary/one-line.bas")));
    onDialog([](QDialog& dialog) {
        EXPECT_TRUE(shows(dialog, "summary", "9x9"));
        findIn<QPushButton>(dialog, "add").click();
    });
    key("Ctrl+V");
    EXPECT_EQ(document().floor(), sampleFloor().floor(0));
    key("Ctrl+Z");
    EXPECT_EQ(dungeon().floorCount(), 1);
}

TEST_F(Window, ACustomLayoutShowsClashesAndIsUsedByTheExport)
{
    load(dungeonFrom({"WT"}));
    onDialog([this](QDialog& dialog) {
        findIn<QPushButton>(dialog, "editLayout").click();
        pressEnter(dialog);
    });
    onDialog([this](QDialog& dialog) {
        type(dialog, "code-wall", "5");
        EXPECT_TRUE(shows(dialog, "clash-chest", "Same code as Wall"));
        type(dialog, "code-chest", "12");
        pressEnter(dialog);
    });
    key("Ctrl+Shift+E");
    EXPECT_EQ(scratch.read("Untitled.bin").toHex(), "57c0");
}

TEST_F(Window, ATapeExportShowsWhatToType)
{
    scratch.write("quest.bas", "10 END\n");
    onDialog([this](QDialog& dialog) {
        select(dialog, "format", "Tape image (T88)");
        type(dialog, "program", "quest.bas");
        EXPECT_TRUE(shows(dialog, "notes", "CLEAR 300,&HDFFF\n    CLOAD\"QUEST\""));
        pressEnter(dialog);
    });
    key("Ctrl+Shift+E");
    EXPECT_EQ(
        readFrom(scratch.read("castle.t88"), "t88", {.size = dungeon().size()}).floor(2).cells(),
        dungeon().floor(2).cells());
}

} // namespace
} // namespace meikyu
