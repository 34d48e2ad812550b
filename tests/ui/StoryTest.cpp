#include "core/model/story/Uses.h"
#include "tests/support/Dungeons.h"
#include "tests/support/Stories.h"
#include "tests/ui/WindowTest.h"
#include "ui/document/Clipboard.h"
#include "ui/document/Stamps.h"
#include "ui/panels/PlainTable.h"
#include "ui/story/DotEditor.h"
#include "ui/story/FieldTable.h"
#include "ui/story/GameDialog.h"
#include "ui/story/GameGauge.h"
#include "ui/story/GameTextEdit.h"
#include "ui/story/MachineView.h"
#include "ui/story/ScriptPanel.h"
#include "ui/story/WalkthroughPanel.h"

#include <QAbstractItemModel>
#include <QAction>
#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QDockWidget>
#include <QEvent>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QTabWidget>
#include <QToolButton>

namespace meikyu {
namespace {

using namespace engine;

class StoryWindow : public Window {
protected:
    /// The rows are made afresh after each change, so a field is looked up each time.
    template <typename Widget>
    Widget& inScript(const QString& id)
    {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        return findIn<Widget>(find<ScriptPanel>(), id);
    }

    void typeText(const QString& text)
    {
        ++actions;
        QTest::keyClicks(QApplication::focusWidget(), text);
    }

    void place(const QString& id, const QList<QPoint>& cells)
    {
        clickButton("story-" + id);
        for (const QPoint cell : cells)
            click(cell);
    }

    /// Presses a key in play, then reads any text and wins any fight.
    static void play(GameDialog& game, Qt::Key key)
    {
        for (Qt::Key next = key;;
             next = game.session().mode() == ModeText ? Qt::Key_Return : Qt::Key_1) {
            QTest::keyClick(&game.view(), next);
            ASSERT_TRUE(eventually([&] { return game.view().isIdle(); }));
            if (game.session().mode() != ModeText && game.session().mode() != ModeFight)
                return;
        }
    }

    void onGame(const std::function<void(GameDialog&)>& reply)
    {
        onDialog([this, reply](QDialog& dialog) {
            select(dialog, "speed", "10");
            reply(dynamic_cast<GameDialog&>(dialog));
            QTest::keyClick(&dynamic_cast<GameDialog&>(dialog).view(), Qt::Key_Escape);
        });
    }

    static void setCell(QWidget& parent, const QString& table, int row, int column,
                        const QVariant& value)
    {
        QAbstractItemModel& model = *findIn<FieldTable>(parent, table).model();
        EXPECT_TRUE(model.setData(model.index(row, column), value));
    }

    static void showPage(QDialog& dialog, int index)
    {
        findIn<QTabWidget>(dialog).setCurrentIndex(index);
    }
};

TEST_F(StoryWindow, APlainMapShowsOnlyTheCommandThatAddsAStory)
{
    EXPECT_FALSE(find<QDockWidget>("story-panel").isVisible());
    EXPECT_FALSE(find<QDockWidget>("script-panel").toggleViewAction()->isVisible());
    key("F7");
    choose("add-story");
    EXPECT_TRUE(find<QDockWidget>("story-panel").isVisible());
    EXPECT_FALSE(find<QAction>("add-story").isVisible());
    EXPECT_TRUE(eventually([&] { return find<GameGauge>().text().contains("The tape runs for"); }));
    key("Ctrl+Z");
    EXPECT_FALSE(find<QDockWidget>("story-panel").isVisible());
}

/// The manual's tutorial.
TEST_F(StoryWindow, AGameWithAKeyADoorABossAndAnEndingIsMadeInFortyActionsAndWon)
{
    onDialog([this](QDialog& dialog) { pressEnter(dialog); });
    key("Ctrl+N");
    key("W");
    drag({{1, 4}, {7, 4}});
    choose("add-story");
    place("lock", {{1, 4}, {3, 1}});
    place("boss", {{1, 5}});
    typeText("A DRAGON WAKES!");
    place("ending", {{1, 7}});
    typeText("THE VILLAGE IS SAFE.");
    onGame([this](GameDialog& game) {
        EXPECT_LE(actions, 40);
        using enum Qt::Key;
        // Once in a long while the boss wins, and Enter tries again as it began.
        for (int attempt = 0; attempt < 3 && game.session().mode() != ModeWon; ++attempt) {
            play(game, Key_Return);
            while (game.session().party().facing != Direction::East)
                play(game, Key_Right);
            for (const Qt::Key key : {Key_Up, Key_Up, Key_Down, Key_Down, Key_Right, Key_Up, Key_Up,
                                      Key_Return, Key_Up, Key_Up, Key_Up})
                play(game, key);
        }
        EXPECT_EQ(game.session().mode(), ModeWon);
        EXPECT_EQ(game.session().messages(), "THE VILLAGE IS SAFE.");
    });
    key("F5");
    EXPECT_EQ(document().party().point(), QPoint(1, 7));
}

TEST_F(StoryWindow, AScriptIsBuiltWithPickersAndEachFieldIsOneUndoStep)
{
    load(sampleStory("key-and-door"));
    key("Shift+S");
    click({2, 1});
    const auto add = [this](const QString& button, const QString& verb) {
        inScript<QToolButton>(button).click();
        inScript<QAction>("verb-" + verb).trigger();
        QApplication::activePopupWidget()->close();
    };
    add("add-enter", "say");
    window().activateWindow();
    inScript<GameTextEdit>("text").setFocus();
    QTest::keyClicks(&inScript<GameTextEdit>("text"), "Be wary");
    add("add-enter", "go");
    click({1, 3});
    const Spot spot{0, {2, 1}};
    EXPECT_EQ(dungeon().storyEvent(spot).enter, (Script{say("Be wary"), Command::go({1, 3})}));
    EXPECT_TRUE(document().chosenSpot() == spot);
    for (int count = 0; count < 3; ++count)
        document().undo();
    EXPECT_EQ(dungeon().storyEvent(spot).enter, Script{say("")});
    EXPECT_EQ(inScript<GameTextEdit>("text").toPlainText(), "");
}

TEST_F(StoryWindow, AnEdgeIsChosenByClickingNearIt)
{
    load(sampleStory("wall-switch"));
    key("Shift+S");
    mouse(QEvent::MouseButtonPress, pixelOf({2.95, 1.5}));
    mouse(QEvent::MouseButtonRelease, pixelOf({2.95, 1.5}));
    inScript<QComboBox>("flag").setEditText("other");
    EXPECT_EQ(dungeon().storyEvent({0, {3, 1}, Site::WestEdge}).becomes->flag, "other");
}

TEST_F(StoryWindow, TheTablesRenameAndRefuseToDeleteWhatIsInUse)
{
    load(sampleStory("key-and-door"));
    onDialog([this](QDialog& dialog) {
        showPage(dialog, 2);
        setCell(dialog, "items", 0, 0, "きんの かぎ");
        onMessage("B1 (3,3)");
        findIn<QPushButton>(dialog, "delete-item").click();
        showPage(dialog, 3);
        findIn<QPushButton>(dialog, "add-monster").menu()->actions().first()->trigger();
        setCell(dialog, "monsters", 0, 1, 10);
        auto& dots = findIn<DotEditor>(dialog);
        QTest::mouseClick(&dots, Qt::LeftButton, {}, dots.pixelOf({23, 47}));
        showPage(dialog, 4);
        setCell(dialog, "zones", 0, 1, 2);
        dialog.accept();
    });
    key("F7");
    EXPECT_EQ(labelOf(*dungeon().story(), {Operand::Item, "key"}), "きんの かぎ");
    const Monster monster = dungeon().story()->monsters.at(0);
    EXPECT_GT(monster.figures.hp, 2 * Monster().figures.hp);
    EXPECT_EQ(monster.picture, DotPicture{".#.."});
    EXPECT_EQ(document().floor().monsters(), QStringList(2, monster.id));
    EXPECT_EQ(document().history().count(), 1);
}

TEST(DotEditor, TakesWhatDiffersFromAPicturesBackground)
{
    for (const QColor ground : {QColor(Qt::white), QColor(Qt::black), QColor(Qt::transparent)}) {
        QImage image(3, 2, QImage::Format_ARGB32);
        image.fill(ground);
        image.setPixelColor(1, 1, Qt::blue);
        EXPECT_EQ(dotsOf(image), (DotPicture{"...", ".#."}));
        EXPECT_EQ(dotsOf(image.scaled(300, 200)).size(), 32);
    }
}

TEST_F(StoryWindow, PlayBeginsAtTheChosenCellAndTheBagCanBeChanged)
{
    load(sampleStory("key-and-door"));
    document().chooseCell({3, 1});
    onGame([](GameDialog& game) {
        EXPECT_EQ(game.session().mode(), ModeMove);
        play(game, Qt::Key_Return);
        EXPECT_EQ(game.session().party().x, 3);
        setCell(game, "bag", 2, 1, 1);
        setCell(game, "bag", 0, 1, 7);
        play(game, Qt::Key_5);
        EXPECT_EQ(game.session().party().x, 4);
        EXPECT_EQ(game.session().state().hp[0], Hero().figures.hp + 6 * HpPerLevel);
    });
    key("Shift+F5");
    EXPECT_EQ(document().party().x, 4);
}

TEST_F(StoryWindow, ScriptsAreCopiedIntoAnotherProjectWithTheirItems)
{
    const Dungeon source = sampleStory("key-and-door");
    load(source);
    key("Ctrl+A");
    key("Ctrl+C");
    load(Dungeon(source.size()));
    key("Ctrl+V");
    click(source.rect().center());
    EXPECT_TRUE(document().floor().storyEvents() == source.floor(0).storyEvents());
    EXPECT_EQ(dungeon().story()->items, source.story()->items);
}

TEST_F(StoryWindow, APasteThatTheItemTableCannotHoldHasNoGhost)
{
    load(sampleStory("key-and-door"));
    key("Ctrl+A");
    key("Ctrl+C");
    load(Dungeon(dungeon().size()));
    key("Ctrl+V");
    document().edit("Fill", [](Snapshot& snapshot) {
        for (int index = 0; index < maxItems; ++index)
            add(snapshot.dungeon.editStory(), Item{.name = "X"});
    });
    moveTo(dungeon().rect().center());
    EXPECT_FALSE(editor->workspace().toolbox.ghost());
}

TEST_F(StoryWindow, AStampsScriptLeadsOnlyToItsOwnCells)
{
    Dungeon source({12, 12});
    setEnter(source, {8, 8}, {Command::go({1, 1})});
    setEnter(source, {9, 8}, {Command::go({8, 9})});
    saveStamp("room", copyOf(source, 0, Area(QRect(8, 8, 3, 3))));
    Dungeon other({12, 12});
    paste(other, 0, loadStamps().first().clip, {4, 4});
    EXPECT_TRUE(other.storyEvent({0, {4, 4}}).isEmpty());
    EXPECT_EQ(other.storyEvent({0, {5, 4}}).enter, Script{Command::go({4, 5})});
}

TEST_F(StoryWindow, DeletingAScriptsCellIsAnnounced)
{
    load(sampleStory("key-and-door"));
    key("Ctrl+A");
    key("Delete");
    EXPECT_THAT(notice(), Mentions("a script"));
}

TEST_F(StoryWindow, DarknessIsNotLeftOnTheNextBrush)
{
    load(sampleStory("key-and-door"));
    choose("story-darkness");
    click({1, 1});
    EXPECT_TRUE(document().floor().at({1, 1}).marked());
    key("H");
    click({2, 1});
    EXPECT_FALSE(document().floor().at({2, 1}).marked());
}

TEST_F(StoryWindow, TheFirstExportOfAStoryIsItsGame)
{
    load(sampleStory("key-and-door"));
    onDialog([this](QDialog& dialog) {
        EXPECT_FALSE(findIn<QWidget>(dialog, "address").isVisible());
        type(dialog, "path", scratch.path("game.t88"));
        dialog.accept();
    });
    key("Ctrl+E");
    EXPECT_THAT(notice(), Mentions("G8021"));
}

TEST_F(StoryWindow, ATrapIsListedAndCanBeWatched)
{
    load(sampleStory("one-key-two-doors"));
    choose("walkthrough");
    const QAbstractItemModel& rows = *findIn<PlainTable>(find<WalkthroughPanel>()).model();
    ASSERT_TRUE(eventually([&] { return rows.rowCount() == 2; }));
    EXPECT_THAT(rows.index(1, 2).data().toString(), Mentions("spends the last KEY"));
    onGame([](GameDialog& game) { EXPECT_TRUE(eventually([&] { return !game.isFollowing(); })); });
    clickButton("watch");
    EXPECT_EQ(document().party().point(), QPoint(3, 2));
}

TEST_F(StoryWindow, ThreeActionsGiveAGameOnTheScreen)
{
    onDialog([this](QDialog& dialog) {
        findIn<QCheckBox>(dialog, "story").click();
        findIn<QPushButton>(dialog, "play").click();
        EXPECT_TRUE(eventually([&] { return !dialog.isVisible(); }));
    });
    onGame([](GameDialog& game) { EXPECT_THAT(textOn(game.session()), Mentions("NEW GAME")); });
    key("Ctrl+G");
    EXPECT_TRUE(dungeon().story());
}

TEST_F(StoryWindow, ThePlaytestSaysHowTheGamesWent)
{
    load(sampleStory("key-and-door"));
    onDialog([](QDialog& dialog) {
        EXPECT_TRUE(eventually(
            [&] { return findIn<QLabel>(dialog, "summary").text().startsWith("Won 100 of 100"); }));
        dialog.reject();
    });
    key("Ctrl+F5");
}

} // namespace
} // namespace meikyu
