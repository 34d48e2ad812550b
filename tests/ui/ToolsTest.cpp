#include "core/formats/Files.h"
#include "tests/ui/WindowTest.h"
#include "ui/panels/PreviewPanel.h"
#include "ui/tools/PaletteKeys.h"

#include <QClipboard>
#include <QStatusBar>

namespace meikyu {
namespace {

using testing::ElementsAre;

TEST_F(Window, TheSampleFloorTakesAtMost45ActionsFromLaunchToBin)
{
    const auto paintWith = [this](const char* keys, const QList<QPoint>& cells) {
        key(keys);
        for (const QPoint cell : cells)
            click(cell);
    };
    onDialog([this](QDialog& dialog) {
        type(dialog, "width", "9");
        type(dialog, "height", "9");
        pressEnter(dialog);
    });
    key("Ctrl+N");
    drag({{3, 2}, {2, 2}, {2, 6}, {4, 6}, {4, 5}});
    drag({{6, 6}, {6, 7}});
    key("6");
    drag({{5, 1}, {5, 0}, {8, 0}, {8, 4}, {4, 4}, {4, 2}, {6, 2}});
    paintWith("C", {{2, 3}});
    paintWith("L", {{5, 4}});
    paintWith("H", {{2, 1}, {3, 3}, {7, 5}, {5, 6}, {3, 7}});
    paintWith("J", {{1, 3}, {5, 7}});
    paintWith("K", {{3, 4}, {7, 6}});
    paintWith("Shift+T", {{4, 1}});
    paintWith("T", {{3, 5}, {7, 7}});
    paintWith("D", {{1, 7}});
    key("U");
    paintWith("4", {{7, 1}});
    key("Q");
    drag({{7, 2}, {7, 3}, {5, 3}});
    paintWith("H", {{6, 1}});
    paintWith("J", {{6, 3}});
    paintWith("K", {{7, 3}});
    onDialog([this](QDialog& dialog) {
        type(dialog, "path", "floor.bin");
        pressEnter(dialog);
    });
    key("Ctrl+E");

    EXPECT_EQ(scratch.read("floor.bin"), readFile(dataPath("floor.bin")));
    EXPECT_LE(actions, 45);
    RecordProperty("actions", actions);
}

TEST_F(Window, ShiftDrawsStraightLines)
{
    load(dungeonFrom({"....", "....", "...."}));
    drag({{0, 0}, {1, 2}, {3, 0}}, Qt::ShiftModifier);
    click({3, 2}, Qt::ShiftModifier);
    EXPECT_THAT(rows(), ElementsAre("WWWW", "...W", "...W"));
}

TEST_F(Window, FillStopsAtOtherCellsOrFillsTheSelection)
{
    load(dungeonFrom({"..W.", ".W.."}));
    key("F");
    key("T");
    click({0, 0});
    EXPECT_THAT(rows(), ElementsAre("TTW.", "TW.."));
    key("Ctrl+A");
    click({3, 1});
    EXPECT_THAT(rows(), ElementsAre("TTTT", "TTTT"));
}

TEST_F(Window, RectanglesAreFilledOutlinedOrRooms)
{
    load(dungeonFrom({"TTTTTTTTT", "TTTTTTTTT", "TTTTTTTTT"}));
    key("P");
    drag({{2, 2}, {8, 0}, {0, 0}});
    key("Shift+P");
    drag({{3, 0}, {5, 2}});
    key("Shift+R");
    drag({{6, 0}, {9, 3}});
    EXPECT_THAT(rows(), ElementsAre("WWWWWWWWW", "WWWWTWWTW", "WWWWWWWWW"));
}

TEST_F(Window, ThePickerTakesACell)
{
    load(dungeonFrom({"U."}));
    key("I");
    click({0, 0});
    key("B");
    click({1, 0});
    EXPECT_THAT(rows(), ElementsAre("UU"));
}

TEST_F(Window, ASelectionMovesFlipsAndTurns)
{
    load(dungeonFrom({"TU..", "....", "...."}));
    key("R");
    drag({{0, 0}, {1, 0}});
    EXPECT_FALSE(document().isModified());
    drag({{0, 0}, {1, 2}, {2, 1}});
    EXPECT_THAT(rows(), ElementsAre("....", "..TU", "...."));
    key("X");
    EXPECT_EQ(rows()[1], "..UT");
    key("Z");
    EXPECT_THAT(rows(), ElementsAre("....", "..U.", "..T."));
    key("Y");
    EXPECT_THAT(rows(), ElementsAre("....", "..T.", "..U."));
}

TEST_F(Window, AOneWayBlockWithoutACorridorRefusesAFlip)
{
    load(dungeonFrom({"...", ".>.", "..."}));
    key("Ctrl+A");
    onMessage("not in a corridor");
    key("X");
    EXPECT_FALSE(document().isModified());
}

TEST_F(Window, CutAndPasteKeepTheSelectionsShape)
{
    load(dungeonFrom({"TWT", "UUU"}));
    key("S");
    click({0, 0});
    key("Ctrl+X");
    key("Ctrl+V");
    moveTo({1, 1});
    EXPECT_THAT(rowsOf(editor->workspace().toolbox.ghost().value()), ElementsAre(".W.", "TUT"));
    EXPECT_THAT(rows(), ElementsAre(".W.", "UUU"));
    click({1, 1});
    EXPECT_THAT(rows(), ElementsAre(".W.", "TUT"));
}

TEST_F(Window, TheClipboardCarriesTheMapAsText)
{
    load(dungeonFrom({"W.T", "..."}));
    key("R");
    drag({{0, 0}, {2, 0}});
    key("Ctrl+C");
    const QString text = QApplication::clipboard()->text();
    EXPECT_THAT(text, Mentions("W.T\n\n700\n"));

    QApplication::clipboard()->setText(text);
    key("Ctrl+V");
    key("X");
    click({1, 1});
    EXPECT_THAT(rows(), ElementsAre("W.T", "T.W"));
}

TEST_F(Window, ReplacesInTheSelectionTheFloorOrTheDungeon)
{
    load(Dungeon({floorFrom({"TTT"}), floorFrom({"TTT"})}));
    const auto replaceChests = [this](const QString& kind, const QString& colour,
                                      const QString& scope) {
        onDialog([&](QDialog& dialog) {
            select(dialog, "wantedKind", "Chest");
            select(dialog, "newKind", kind);
            select(dialog, "newColour", colour);
            select(dialog, "scope", scope);
            pressEnter(dialog);
        });
        key("Ctrl+H");
    };
    key("R");
    click({0, 0});
    replaceChests("Warp", "Unchanged", "The selection");
    replaceChests("Unchanged", "Red", "This floor");
    replaceChests("Ladder up", "Unchanged", "The whole");
    EXPECT_EQ(imageOf(dungeon()).toHex(), "406262606060");
    EXPECT_EQ(window().statusBar()->currentMessage(), "Cells replaced: 5");
}

TEST_F(Window, PaintsAndErasesTheMarkAlone)
{
    load(dungeonFrom({"TT."}));
    key("M");
    click({2, 0});
    key("Ctrl+4");
    drag({{0, 0}, {1, 0}});
    key("E");
    click({1, 0});
    EXPECT_EQ(imageOf(dungeon()).toHex(), "5850cf");
}

TEST_F(Window, EveryKindAndColourHasAKey)
{
    for (int byte = 0; byte < 256; byte += 17) {
        const Cell cell = Cell(std::uint8_t(byte & ~8));
        key(qPrintable(keyFor(cell.kind()).toString()));
        key(qPrintable(keyFor(cell.colour()).toString()));
        EXPECT_EQ(editor->workspace().palette.cell(), cell);
    }
}

TEST_F(Window, DigsAsThePartyWalksAndPaintsAhead)
{
    load(dungeonFrom({"U.WWW"}));
    key("G");
    for (int step = 0; step < 5; ++step)
        key("Up");
    key("C");
    key("A");
    EXPECT_THAT(rows(), ElementsAre("U...="));
}

TEST_F(Window, ClickingAWallInThePreviewPaintsIt)
{
    load(dungeonFrom({"WWWW", "U..W", "WWWW"}));
    auto& preview = find<PreviewPanel>();
    key("C");
    QTest::mouseClick(&preview, Qt::LeftButton);
    key("L");
    QTest::mouseClick(&preview, Qt::LeftButton, {},
                      preview.rect().center() - QPoint(preview.width() / 5, 0));
    EXPECT_THAT(rows(), ElementsAre("WLWW", "U..=", "WWWW"));
}

} // namespace
} // namespace meikyu
