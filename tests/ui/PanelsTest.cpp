#include "core/view/Scene.h"
#include "tests/ui/WindowTest.h"
#include "ui/panels/HexView.h"
#include "ui/views/Glyphs.h"

#include <QDockWidget>
#include <QLabel>
#include <QLineEdit>
#include <QMenuBar>
#include <QMimeData>
#include <QProgressBar>
#include <QSet>
#include <QSvgRenderer>
#include <QTreeWidget>

namespace meikyu {
namespace {

TEST_F(Window, TheBytesPanelIsTiedBothWaysToTheMap)
{
    load(Dungeon({sampleFloor().floor(0), sampleFloor().floor(0)}));
    find<QDockWidget>("bytes-panel").raise();
    click({2, 3}, {}, Qt::RightButton);
    EXPECT_EQ(find<QLabel>("peek").text(), "PEEK(&HE000+2+3*9+0*81)");
    EXPECT_EQ(find<QLabel>("clear").text(), "CLEAR 300,&HDFFF");
    EXPECT_EQ(find<QLabel>("monitor").text(), "WE000,E0A1");
    EXPECT_EQ(find<QProgressBar>().text(), "162 of 2560 bytes up to E9FFh");

    auto& hex = find<HexView>();
    click({0, 1}, {}, Qt::RightButton);
    QTest::mouseClick(hex.viewport(), Qt::LeftButton, {},
                      hex.rectOfByte(81 + 4).center().toPoint());
    EXPECT_TRUE(document().chosenCell().sameCell({4, 0, 1}));
    QTest::keyClicks(&hex, "e2");
    EXPECT_EQ(dungeon().cell({4, 0, 1}), Cell(Kind::ClosedDoor, Colour::Red));
    EXPECT_EQ(hex.line(9), "E051  C7 C7 C7 C7 E2 C6 C6 C6 C6");
}

TEST_F(Window, TheFloorBelowShowsFaintly)
{
    load(Dungeon({floorFrom({".."}), floorFrom({".W"})}));
    const auto shade = [this] { return qGray(map().grab().toImage().pixel(pixelOf({1.3, 0.4}))); };
    const int plain = shade();
    choose("show-below");
    EXPECT_GT(shade(), plain + 30);
    EXPECT_LT(shade(), 100);
}

int countPixels(const QImage& picture, const QColor& colour)
{
    int count = 0;
    forEachPoint(picture.rect(),
                 [&](QPoint point) { count += int(picture.pixel(point) == colour.rgb()); });
    return count;
}

TEST_F(Window, SavesTheViewAsPngAndSvg)
{
    for (const char* name : {"view.png", "view.svg"}) {
        onFileDialog(scratch.path(name));
        choose("view-picture");
    }
    const QImage picture(scratch.path("view.png"));
    EXPECT_EQ(picture.width(), 1200);
    EXPECT_GT(countPixels(picture, inkOf(sceneFrom(dungeon(), document().party()).last()).line),
              500);
    EXPECT_TRUE(QSvgRenderer(scratch.path("view.svg")).isValid());
}

TEST_F(Window, SavesAnAtlasOfEveryFloorAsPngSvgAndPdf)
{
    document().edit({}, [](Snapshot& snapshot) {
        snapshot.editFloor().setName("<b> & \"地下\"\x01");
        snapshot.dungeon.setEvent({1, 1, 2}, {.note = "<i>Hoard\x02"});
    });
    for (const char* name : {"atlas.png", "atlas.svg", "atlas.pdf"}) {
        onDialog([this](QDialog& dialog) { pressEnter(dialog); });
        onFileDialog(scratch.path(name));
        choose("atlas");
    }
    // Only the last floor has red walls, and they fill more than any swatch of the legend could.
    const QImage picture(scratch.path("atlas.png"));
    EXPECT_EQ(picture.pixelColor(0, 0), Qt::white);
    EXPECT_GT(countPixels(picture, backgroundOf({Kind::Wall, Colour::Red}, {.paper = true})),
              20'000);

    EXPECT_TRUE(QSvgRenderer(scratch.path("atlas.svg")).isValid());
    EXPECT_THAT(QString(scratch.read("atlas.svg")),
                testing::AllOf(Mentions("&lt;b&gt; &amp;"), Mentions("地下"), Mentions("Cistern"),
                               Mentions("&lt;i&gt;Hoard"), Mentions("Closed door"),
                               Mentions(">Start<")));
    EXPECT_EQ(scratch.read("atlas.pdf").count("/Type /Page\n"), 3);
}

TEST_F(Window, EachLayerCanBeHidden)
{
    Dungeon start = dungeonFrom({"WWWWW", "W.@WT", "WWWWW"});
    start.setCell({1, 1}, Cell(Kind::Passage, Colour::Red));
    start.setEvent({2, 1}, {.note = "Nest"});
    load(start);
    for (const char* layer :
         {"show-zones", "show-colours", "show-problems", "show-events", "show-notes"}) {
        const QImage before = map().grab().toImage();
        choose(layer);
        EXPECT_NE(map().grab().toImage(), before) << layer;
    }
}

TEST_F(Window, TheWindowAndItsDialogsFitASmallScreen)
{
    skipUnlessOnLinux("elsewhere the offscreen platform has no fonts to measure");
    // 1440x900 at twice the scale, less the window's frame.
    const auto fits = [](const QWidget& widget) {
        const QSize least = widget.minimumSizeHint().expandedTo(widget.minimumSize());
        EXPECT_TRUE(least.width() <= 712 && least.height() <= 418)
            << widget.metaObject()->className() << ' ' << least.width() << 'x' << least.height();
    };
    choose("example-catacombs");
    fits(window());
    for (const char* command : {"new", "export", "export-game", "atlas", "replace", "resize",
                                "generate", "settings", "play", "shortcuts"}) {
        onDialog([&](QDialog& dialog) {
            fits(dialog);
            dialog.reject();
        });
        choose(command);
    }
}

TEST_F(Window, TheLastFileAndViewAreRestored)
{
    saveAs("a.meikyu");
    key("PgDown");
    key("Ctrl+=");
    const Position party = document().party();
    const int zoom = map().viewport().cellPixels();
    window().close();
    launch();
    EXPECT_EQ(document().title(), "a.meikyu");
    EXPECT_EQ(document().party(), party);
    EXPECT_EQ(map().viewport().cellPixels(), zoom);
}

TEST_F(Window, OpensDroppedAndRecentFiles)
{
    saveAs("first.meikyu");
    QMimeData data;
    data.setUrls(
        {QUrl::fromLocalFile(scratch.write("落とす.meikyu", written(sampleFloor(), "project")))});
    QDragEnterEvent enter({400, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent drop({400, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&window(), &enter);
    QApplication::sendEvent(&window(), &drop);
    ASSERT_TRUE(eventually([this] { return dungeon() == opened(sampleFloor()); }));

    emit window().menuBar() -> actions().constFirst()->menu()->aboutToShow();
    window().findChildren<QAction*>("recent").at(1)->trigger();
    EXPECT_EQ(document().title(), "first.meikyu");
}

TEST_F(Window, TheLayoutFits1280x720AndCanBeReset)
{
    EXPECT_EQ(window().size().boundedTo({1280, 680}), window().size());
    auto& dock = find<QDockWidget>("palette-panel");
    window().addDockWidget(Qt::BottomDockWidgetArea, &dock);
    dock.close();
    choose("reset-layout");
    EXPECT_TRUE(dock.isVisible());
    EXPECT_EQ(window().dockWidgetArea(&dock), Qt::LeftDockWidgetArea);
}

TEST_F(Window, OnlyTextFieldsWakeTheInputMethod)
{
    // An input method that is on takes letter keys only while such a widget has the focus.
    for (const QWidget* widget : window().findChildren<QWidget*>()) {
        if (widget->window() == &window() && widget->focusPolicy() != Qt::NoFocus
            && widget->testAttribute(Qt::WA_InputMethodEnabled)) {
            EXPECT_TRUE(widget->inherits("QLineEdit")) << widget->metaObject()->className();
        }
    }
    EXPECT_TRUE(map().hasFocus());
}

TEST_F(Window, HelpListsEveryShortcutAndNoTwoClash)
{
    onDialog([this](QDialog& dialog) {
        QSet<QKeySequence> seen;
        for (const QAction* action : window().findChildren<QAction*>()) {
            for (const QKeySequence& keys : action->shortcuts()) {
                EXPECT_FALSE(seen.contains(keys)) << qPrintable(keys.toString());
                seen << keys;
            }
            if (action->isVisible() && !action->shortcut().isEmpty()) {
                EXPECT_EQ(findIn<QTreeWidget>(dialog)
                              .findItems(action->shortcut().toString(), Qt::MatchRecursive, 1)
                              .size(),
                          1);
            }
        }
        dialog.reject();
    });
    key("F1");
}

TEST_F(Window, NoTwoAccessKeysOfAMenuClashInEitherLanguage)
{
    const auto expectNoClash = [this] {
        QList<QWidget*> menus{window().menuBar()};
        for (QMenu* menu : window().findChildren<QMenu*>())
            menus << menu;
        for (const QWidget* menu : menus) {
            QSet<QKeySequence> seen;
            for (const QAction* action : menu->actions()) {
                const QKeySequence key = QKeySequence::mnemonic(action->text());
                EXPECT_TRUE(key.isEmpty() || !seen.contains(key)) << qPrintable(action->text());
                seen << key;
            }
        }
    };
    expectNoClash();
    choose("language-ja");
    ASSERT_TRUE(eventually([this] { return find<QAction>("save").text() == "保存(&S)"; }));
    expectNoClash();
    EXPECT_EQ(find<QAction>("save").toolTip(), "保存");
    EXPECT_EQ(find<QAction>("undo").toolTip(), "元に戻す");
}

TEST_F(Window, TypingOverAnEdgeByteChangesTheEdges)
{
    load(Dungeon({2, 2}, 1, {.thinWalls = true}));
    find<QDockWidget>("bytes-panel").raise();
    auto& hex = find<HexView>();
    ASSERT_TRUE(eventually([&] { return hex.isVisible(); }));
    QTest::mouseClick(hex.viewport(), Qt::LeftButton, {}, hex.rectOfByte(4 + 2).center().toPoint());
    QTest::keyClicks(&hex, "ec8a");
    EXPECT_EQ(imageOf(dungeon()).toHex(' '), "00 00 00 00 cc c0 ec 8a");
}

} // namespace
} // namespace meikyu
