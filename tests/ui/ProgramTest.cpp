#include "core/formats/Files.h"
#include "tests/ui/TextEditor.h"
#include "tests/ui/WindowTest.h"
#include "ui/panels/ProblemsPanel.h"

#include <QLabel>

namespace meikyu {
namespace {

TEST_F(Window, OneCommandWritesLinksAndOpensTheStarterWhoseProblemsThenShow)
{
    TextEditor textEditor;
    scratch.write("quest.bas", "10 REM SOMETHING ELSE\n");
    onFileDialog(scratch.path("quest.meikyu"));
    key("Ctrl+Shift+B");
    EXPECT_EQ(textEditor.opened, QStringList{"quest-2.bas"});
    EXPECT_EQ(scratch.read("quest.bas"), "10 REM SOMETHING ELSE\n");

    // Windows refuses to replace the file while the first check is reading it.
    ASSERT_TRUE(eventually([this] { return editor->workspace().analysis.isCurrent(); }));
    const QByteArray edited = scratch.read("quest-2.bas") + "8000 CLS\r\n";
    writeFile(scratch.path("quest-2.bas"), edited);
    EXPECT_TRUE(eventually([this] {
        return findIn<QLabel>(find<ProblemsPanel>(), "summary").text().contains("Errors: 1");
    }));

    key("Ctrl+E");
    EXPECT_TRUE(scratch.read("quest.t88").contains("CLS"));
    EXPECT_THAT(notice(), Mentions("BASIC line 8000"));
    key("Ctrl+Shift+B");
    EXPECT_EQ(textEditor.opened.size(), 2);
    EXPECT_EQ(scratch.read("quest-2.bas"), edited);
}

} // namespace
} // namespace meikyu
