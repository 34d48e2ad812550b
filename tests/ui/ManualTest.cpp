#include "tests/support/Dungeons.h"
#include "tests/ui/WindowTest.h"
#include "ui/dialogs/ManualWindow.h"

#include <QFile>
#include <QRegularExpression>
#include <QRegularExpressionMatch>
#include <QTextBrowser>
#include <QUrl>

namespace meikyu {
namespace {

TEST_F(Window, EveryLinkOfTheManualLeadsToAPageAndAHeading)
{
    choose("manual");
    auto& browser = findIn<QTextBrowser>(find<ManualWindow>());
    static const QRegularExpression link(R"(\]\(([^)]+)\))");
    QList<QUrl> links{browser.source()};
    for (qsizetype next = 0; next < links.size(); ++next) {
        const QUrl url = links[next];
        QFile file(':' + url.path());
        ASSERT_TRUE(file.open(QIODevice::ReadOnly)) << qPrintable(url.toString());
        if (!url.path().endsWith(".md"))
            continue;
        browser.setSource(url);
        if (url.hasFragment()) {
            EXPECT_TRUE(browser.toHtml().contains("name=\"" + url.fragment() + '"'))
                << qPrintable(url.toString());
        }
        for (const QRegularExpressionMatch& match : link.globalMatch(file.readAll())) {
            if (const QUrl target = url.resolved(match.captured(1)); !links.contains(target))
                links << target;
        }
    }
    EXPECT_TRUE(links.contains(QUrl("qrc:/docs/ja/first-game.md")));
}

} // namespace
} // namespace meikyu
