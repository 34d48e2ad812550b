#include "tests/support/Dungeons.h"
#include "tests/support/Scratch.h"
#include "tests/support/Stories.h"

namespace meikyu {
namespace {

class WebPage : public testing::TestWithParam<const char*> {};

TEST_P(WebPage, IsWonInChromium)
{
    const QByteArray title = "</title></script><b>{{game}} & \"ME\"";
    Dungeon dungeon = sampleStory("key-and-door");
    dungeon.editStory().title = title;
    const Scratch scratch;
    scratch.write("title.txt", title);
    scratch.write("game.html", written(dungeon, "html"));
    scratch.write("game.cmt", written(dungeon, "cmt", {.game = true}));
    const Ran ran = scratch.run("/usr/bin/python3",
                                {MEIKYU_SOURCE_DIR "/tests/web/play.py", "game.html", GetParam()});
    EXPECT_EQ(ran.status, 0) << qPrintable(ran.err);
}

INSTANTIATE_TEST_SUITE_P(Scenarios, WebPage, testing::Values("keys", "touch", "reload", "blocked"));

TEST(WebPageFile, OfTheLargestGameIsUnder100Kilobytes)
{
    EXPECT_LT(written(sampleStory("ten-floors"), "html").size(), 100'000);
}

TEST(WebPageFile, HasAMachineThatWasBuiltFromTheSourcesAsTheyAre)
{
    const Ran ran = Scratch().shell("cd '" MEIKYU_SOURCE_DIR
                                    "' && sha256sum --check --quiet resources/web/machine.sha256");
    EXPECT_EQ(ran.status, 0) << "Run tools/build-web: " << ran.out.constData();
}

} // namespace
} // namespace meikyu
