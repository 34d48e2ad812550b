#include "core/formats/Files.h"
#include "tests/ui/WindowTest.h"

#include <QMenuBar>
#include <QRegularExpression>
#include <QXmlStreamReader>

namespace meikyu {
namespace {

QStringList placeholdersOf(const QString& text)
{
    QStringList found;
    for (const auto& match : QRegularExpression(R"(%\d)").globalMatch(text))
        found << match.captured();
    found.sort();
    return found;
}

TEST(Japanese, EveryTextInTheSourcesIsTranslated)
{
    const Scratch scratch;
    const QString root = MEIKYU_SOURCE_DIR;
    scratch.write("ja.ts", readFile(root + "/resources/translations/meikyu_ja.ts"));
    ASSERT_EQ(scratch
                  .run(MEIKYU_LUPDATE, {"-no-obsolete", "-I", root, root + "/app", root + "/core",
                                        root + "/ui", "-ts", "ja.ts"})
                  .status,
              0);

    int count = 0;
    QString source;
    for (QXmlStreamReader xml(scratch.read("ja.ts")); !xml.atEnd();) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (xml.name() == u"name") {
            EXPECT_EQ(xml.readElementText(), "Tr");
        } else if (xml.name() == u"source") {
            source = xml.readElementText();
        } else if (xml.name() == u"translation") {
            ++count;
            EXPECT_FALSE(xml.attributes().hasAttribute("type")) << qPrintable(source);
            EXPECT_EQ(placeholdersOf(xml.readElementText()), placeholdersOf(source))
                << qPrintable(source);
        }
    }
    EXPECT_GT(count, 200);
}

TEST(Japanese, TheCommandLineFollowsTheSystem)
{
    EXPECT_THAT(Scratch().shell("LANGUAGE=ja LC_ALL=ja_JP.UTF-8 \"$cli\" info none.meikyu").err,
                Mentions("読み込めません"));
}

TEST_F(Window, TheMenuSwitchesLanguageAndThemeWithoutLosingWork)
{
    click({3, 7});
    choose("language-ja");
    EXPECT_TRUE(eventually(
        [this] { return window().menuBar()->actions().constFirst()->text() == "ファイル(&F)"; }));
    choose("theme-dark");
    EXPECT_TRUE(
        eventually([this] { return window().palette().window().color().lightness() < 80; }));
    choose("theme-");
    EXPECT_TRUE(
        eventually([this] { return window().palette().window().color().lightness() > 200; }));
    key("Ctrl+Z");
    EXPECT_EQ(dungeon().floors(), example("castle").floors());

    for (const Example& each : examples) {
        const Dungeon opened = loadExample(each).dungeon;
        QString texts;
        for (const Floor& floor : opened.floors())
            texts += floor.name();
        opened.forEachEvent([&](Position, const Event& event) { texts += event.note; });
        EXPECT_FALSE(texts.contains(QRegularExpression("[a-z]"))) << qPrintable(texts);
    }
}

} // namespace
} // namespace meikyu
