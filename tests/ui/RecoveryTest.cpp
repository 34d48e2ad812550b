#include "core/formats/Files.h"
#include "tests/ui/WindowTest.h"

#include <QDir>

namespace meikyu {
namespace {

class Recovering : public Window {
protected:
    static QStringList recoveryFiles()
    {
        return QDir(Recovery::folder()).entryList({"*.recovery"});
    }

    /// Ends the editor, leaving what a kill would leave.
    void kill()
    {
        ASSERT_TRUE(eventually([] { return recoveryFiles().size() == 1; }));
        const QString path = Recovery::folder() + '/' + recoveryFiles().constFirst();
        const QByteArray bytes = readFile(path);
        editor.reset();
        writeFile(path, bytes);
    }

    void relaunchAndAccept()
    {
        onDialog([this](QDialog& dialog) { pressEnter(dialog); });
        launch();
    }
};

TEST_F(Recovering, OffersUntitledWorkAfterAKill)
{
    click({3, 7});
    const Dungeon painted = dungeon();
    kill();
    relaunchAndAccept();
    EXPECT_EQ(dungeon(), painted);
    EXPECT_TRUE(window().isWindowModified());
}

TEST_F(Recovering, ComesBackAsUnsavedChangesToTheSameFile)
{
    saveAs("迷宮.meikyu");
    click({3, 7});
    const Dungeon painted = dungeon();
    kill();
    relaunchAndAccept();
    key("Ctrl+S");
    EXPECT_EQ(readFrom(scratch.read("迷宮.meikyu"), "project"), painted);
    EXPECT_TRUE(eventually([] { return recoveryFiles().isEmpty(); }));
}

TEST_F(Recovering, CancelKeepsTheWorkForLaterAndDiscardRemovesIt)
{
    click({3, 7});
    kill();
    onMessage("Recover them?", "Cancel");
    launch();
    onMessage("Recover them?", "Discard");
    launch();
    EXPECT_TRUE(recoveryFiles().isEmpty());
}

TEST_F(Recovering, ASecondEditorLeavesTheFirstsFileAlone)
{
    click({3, 7});
    ASSERT_TRUE(eventually([] { return recoveryFiles().size() == 1; }));
    Editor().start();
    EXPECT_EQ(recoveryFiles().size(), 1);
}

TEST_F(Window, AFileChangedBySomethingElseIsNotOverwrittenUnasked)
{
    saveAs("a.meikyu");
    scratch.write("a.meikyu", "theirs");
    click({3, 7});
    onMessage("Something else has changed", "Cancel");
    key("Ctrl+S");
    EXPECT_EQ(scratch.read("a.meikyu"), "theirs");
    onMessage("Something else has changed", "Overwrite");
    key("Ctrl+S");
    EXPECT_FALSE(window().isWindowModified());
}

TEST_F(Window, AFileDeletedWhileOpenIsOfferedForSavingOnClose)
{
    saveAs("a.meikyu");
    QFile::remove(scratch.path("a.meikyu"));
    onMessage("no longer on the disk", "Save");
    EXPECT_TRUE(window().close());
    EXPECT_EQ(readFrom(scratch.read("a.meikyu"), "project"), dungeon());
}

TEST_F(Recovering, ANamedFileIsOfferedItsOwnWorkAndNoOtherFiles)
{
    QDir().mkpath(Recovery::folder());
    for (const QString name : {"A", "B", "C"}) {
        const QString path = scratch.write(name + ".meikyu", projectBytes({Dungeon()}));
        Recovery::write(Recovery::folder() + '/' + name + ".recovery", {sampleFloor()}, name,
                        SavedFile::of(path, readFile(path)));
    }
    onMessage("changes to A,", "Recover");
    launch(scratch.path("A.meikyu"));
    EXPECT_EQ(dungeon(), opened(sampleFloor()));
    key("Ctrl+S");

    onFileDialog(scratch.path("C.meikyu"));
    onMessage("changes to C,", "Recover");
    key("Ctrl+O");
    EXPECT_TRUE(eventually([this] { return document().isModified(); }));
}

} // namespace
} // namespace meikyu
