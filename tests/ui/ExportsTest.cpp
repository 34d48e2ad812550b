#include "tests/ui/WindowTest.h"
#include "ui/panels/TargetList.h"

#include <QApplication>
#include <QClipboard>
#include <QMessageBox>

namespace meikyu {
namespace {

class Exports : public Window {
protected:
    void exportTo(const QString& name, const char* keys = "Ctrl+Shift+E")
    {
        onDialog([this, name](QDialog& dialog) {
            type(dialog, "path", name);
            pressEnter(dialog);
        });
        key(keys);
    }

    /// Expects a question that mentions `text`, and presses Enter.
    void onQuestionPressEnter(const QString& text)
    {
        onDialog([this, text](QDialog& dialog) {
            EXPECT_THAT(dynamic_cast<QMessageBox&>(dialog).text(), Mentions(text));
            pressEnter(dialog);
        });
    }

    void openFriendsProject(const QString& target)
    {
        const QString path = scratch.path("friend/a.meikyu");
        launch(scratch.write(
            "friend/a.meikyu",
            projectBytes({sampleFloor(), {{.format = "text", .path = scratch.path(target)}}},
                         path)));
    }
};

TEST_F(Exports, SeveralAreKeptSideBySideAndAllWrittenAgain)
{
    exportTo("a.bin");
    exportTo("a.bas");
    exportTo("a.t88", "Ctrl+Shift+G");
    exportTo("a.bin");
    EXPECT_EQ(find<TargetList>().model()->rowCount(), 3);

    saveAs("a.meikyu");
    launch(scratch.path("a.meikyu"));
    click({5, 8});
    key("Ctrl+E");
    EXPECT_EQ(scratch.read("a.bin"), imageOf(dungeon()));
    EXPECT_EQ(scratch.read("a.bas"), written(dungeon(), "basic"));
    EXPECT_EQ(scratch.read("a.t88"), written(dungeon(), "t88", {.game = true}));
    EXPECT_THAT(notice(), Mentions("CLOAD\"GAME\"\n    MON"));
    clickButton("copy-text");
    EXPECT_EQ(QApplication::clipboard()->text(), notice());

    click({6, 8});
    key("Ctrl+S");
    EXPECT_EQ(scratch.cli("build a.meikyu").status, 0) << "The command line shares the receipts";
}

TEST_F(Exports, AreMovedAndRemovedUndoably)
{
    exportTo("a.bin");
    exportTo("a.hex");
    find<TargetList>().selectRow(1);
    choose("first-target");
    EXPECT_EQ(project().firstTarget().format, "hex");
    choose("remove-target");
    EXPECT_EQ(project().firstTarget().format, "bin");
    key("Ctrl+Z");
    EXPECT_EQ(project().targets.size(), 2);
}

TEST_F(Exports, AFriendsProjectCannotReplaceAFileByCtrlEOrEnter)
{
    scratch.write("docs/thesis.txt", "precious");
    openFriendsProject("docs/thesis.txt");
    onQuestionPressEnter("thesis.txt");
    key("Ctrl+E");
    onDialog([this](QDialog& dialog) {
        pressEnter(dialog);
        dialog.reject();
    });
    onQuestionPressEnter("thesis.txt");
    key("Ctrl+Shift+E");
    EXPECT_EQ(scratch.read("docs/thesis.txt"), "precious");
}

TEST_F(Exports, AFriendsProjectAsksOnceBeforeWritingOutsideItsFolder)
{
    openFriendsProject("new.txt");
    onQuestionPressEnter("outside its own folder");
    key("Ctrl+E");
    EXPECT_FALSE(QFileInfo::exists(scratch.path("new.txt")));
    onMessage("outside its own folder", "Export");
    key("Ctrl+E");
    click({1, 1});
    key("Ctrl+E");
    EXPECT_EQ(scratch.read("new.txt"), written(dungeon(), "text"));
}

TEST_F(Exports, AListingWithAddedLinesIsReplacedOnlyOnRequest)
{
    exportTo("a.bas");
    scratch.write("a.bas", scratch.read("a.bas") + "9000 REM MINE\r\n");
    onQuestionPressEnter("a.bas");
    key("Ctrl+E");
    EXPECT_TRUE(scratch.read("a.bas").contains("MINE"));
    onMessage("a.bas", "Replace");
    key("Ctrl+E");
    EXPECT_FALSE(scratch.read("a.bas").contains("MINE"));
}

TEST_F(Exports, ACopyDoesNotExportOverTheOriginalsFileEvenAfterUndo)
{
    saveAs("first.meikyu");
    exportTo("first.bin");
    click({5, 8});
    click({6, 8});
    saveAs("second.meikyu");
    key("Ctrl+Z");
    onDialog([this](QDialog& dialog) { pressEnter(dialog); });
    key("Ctrl+E");
    EXPECT_EQ(scratch.read("first.bin"), imageOf(example("castle")));
    EXPECT_EQ(scratch.read("second.bin"), imageOf(dungeon()));
}

TEST_F(Exports, AnUnknownFormatIsMarkedAndTheRestAreWritten)
{
    const Project later{sampleFloor(), {{.format = "d88"}, {.path = scratch.path("a.bin")}}};
    launch(scratch.write("a.meikyu", projectBytes(later, scratch.path("a.meikyu"))));
    EXPECT_THAT(notice(), Mentions("d88"));
    EXPECT_THAT(find<TargetList>().model()->index(0, 0).data().toString(),
                Mentions("cannot write \"d88\""));
    key("Ctrl+E");
    EXPECT_EQ(scratch.read("a.bin"), imageOf(sampleFloor()));
}

} // namespace
} // namespace meikyu
