#include "core/formats/Files.h"
#include "tests/ui/WindowTest.h"

#include <QClipboard>
#include <QLabel>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTableWidget>
#include <QTextBlock>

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

TEST_F(Window, AMapIsImportedByItsLegendAndGoesBackInIt)
{
    onFileDialog(scratch.write("mine.csv", "1,1,1,1\n1,0,5,1\n1,1,1,1\n"));
    onDialog([this](QDialog& dialog) {
        EXPECT_TRUE(shows(dialog, "notes", "a guess"));
        EXPECT_EQ(findIn<QTableWidget>(dialog, "values").item(0, 1)->text(), "10");
        select(dialog, "kind-5", "Chest");
        pressEnter(dialog);
        EXPECT_TRUE(eventually([&] { return !dialog.isVisible(); }));
    });
    choose("import");
    EXPECT_EQ(rows(), (QStringList{"WWWW", "W.TW", "WWWW"}));

    onDialog([this](QDialog& dialog) {
        select(dialog, "legend", "As imported");
        pressEnter(dialog);
    });
    key("Ctrl+Shift+E");
    EXPECT_EQ(scratch.read("mine.bin").toHex(), "010101010100050101010101");
}

TEST_F(Window, AGamesOwnValuesAreTypedInTheExportDialog)
{
    load(dungeonFrom({"W.T"}));
    onDialog([this](QDialog& dialog) {
        select(dialog, "legend", "The game's own");
        EXPECT_TRUE(shows(dialog, "notes", "Chest written as Passage: 1"));
        pressEnter(dialog);
    });
    onDialog([this](QDialog& dialog) {
        type(dialog, "value-wall", "7");
        pressEnter(dialog);
    });
    key("Ctrl+Shift+E");
    EXPECT_EQ(scratch.read("Untitled.bin").toHex(), "070000");
}

TEST_F(Window, AFaultyLineIsMarkedAndMendedInTheImportDialog)
{
    const QByteArray damaged =
        readFile(dataPath("ordinary/symbols.bas")).replace("W WTW  oW", "W WTW oW");
    onFileDialog(scratch.write("article.bas", damaged));
    onDialog([this](QDialog& dialog) {
        EXPECT_TRUE(shows(dialog, "message", "BASIC line 1050"));
        auto& source = findIn<QPlainTextEdit>(dialog, "source");
        EXPECT_THAT(source.extraSelections().value(0).cursor.block().text(), Mentions("1050 DATA"));
        source.find("WTW");
        QTest::keyClicks(&source, "WTW ");
        EXPECT_TRUE(shows(dialog, "summary", "9x9"));
        EXPECT_TRUE(source.extraSelections().isEmpty());
        dialog.accept();
    });
    key("Ctrl+O");
    EXPECT_EQ(dungeon().floors(), sampleFloor().floors());
    EXPECT_EQ(scratch.read("article.bas"), damaged);
}

TEST_F(Window, ALevelIsChosenByItsThumbnail)
{
    onFileDialog(scratch.write("levels.txt", "1111\n1001\n1111\n\n11111\n10001\n10001\n11111\n"));
    onDialog([this](QDialog& dialog) {
        EXPECT_TRUE(shows(dialog, "summary", "4x3"));
        auto& strip = findIn<QListWidget>(dialog, "sections");
        ASSERT_EQ(strip.count(), 2);
        QTest::mouseClick(strip.viewport(), Qt::LeftButton, {},
                          strip.visualItemRect(strip.item(1)).center());
        EXPECT_TRUE(shows(dialog, "summary", "5x4"));
        dialog.accept();
    });
    key("Ctrl+O");
    EXPECT_EQ(dungeon().size(), QSize(5, 4));
}

TEST_F(Window, APictureHasAPixelForEachCell)
{
    onFileDialog(dataPath("foreign/pixels.png"));
    onDialog([this](QDialog& dialog) {
        EXPECT_TRUE(shows(dialog, "summary", "10x7"));
        pressEnter(dialog);
    });
    key("Ctrl+O");
    EXPECT_EQ(rows(), QString(readFile(dataPath("foreign/wide.txt")))
                          .replace('#', 'W')
                          .split('\n', Qt::SkipEmptyParts));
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
