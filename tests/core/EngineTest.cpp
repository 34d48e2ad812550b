#include "core/formats/Files.h"
#include "core/game/Bestiary.h"
#include "core/game/GameText.h"
#include "core/game/ReadyMade.h"
#include "core/generate/Generate.h"
#include "core/pc8001/screen/Picture.h"
#include "tests/support/Dungeons.h"
#include "tests/support/Scratch.h"
#include "tests/support/Stories.h"

#include <QRegularExpression>

namespace meikyu {
namespace {

using namespace engine;
using namespace pc8001;

Dungeon corridor(const QString& row = "......")
{
    Dungeon dungeon = dungeonFrom({row});
    dungeon.setStart(Position{0, 0, 0, Direction::East});
    dungeon.editStory().title = "A TEST";
    return dungeon;
}

/// Presses a key for the length of a quick tap, and runs as long again after letting it go.
void tap(Machine& machine, Key key)
{
    // Longer than the engine ever goes without looking at the keys.
    constexpr int tapTStates = 2 * tStatesPerFrame;
    for (const bool isDown : {true, false}) {
        machine.setKey(key, isDown);
        machine.run(tapTStates);
    }
}

/// The characters inside the picture's frame.
QByteArray pictureOf(const Session& session)
{
    QByteArray picture;
    for (int row = 1; row <= insideRows; ++row)
        picture += session.screen().mid(row * bytesPerScreenRow + pictureCharacters.left() + 2,
                                        pictureCharacters.width() - 4);
    return picture;
}

TEST(Engine, TheCommittedBytesAreWhatItsSourcesGive)
{
    const Scratch scratch;
    const QByteArrayList made =
        scratch.run(MEIKYU_SOURCE_DIR "/tools/build-engine", {}).out.split('\n');
    const QByteArrayList kept =
        readFile(MEIKYU_SOURCE_DIR "/resources/engine/engine.inc").split('\n');
    // Another version of the compiler gives other bytes, so then only the sources' digest can tell.
    const bool isSameCompiler = made.value(2) == kept.value(2);
    EXPECT_TRUE(isSameCompiler ? made == kept : made.value(1) == kept.value(1))
        << "Run tools/build-engine";
    for (const QString name : {"draw", "unpack"}) {
        const QString stem = MEIKYU_SOURCE_DIR "/resources/z80/" + name;
        EXPECT_EQ(scratch.run(MEIKYU_SOURCE_DIR "/tools/assemble", {stem + ".asm", "LISTEN"}).out,
                  readFile(stem + "-listening.inc"));
    }
}

TEST(Engine, BeginsWithTheTitleAndPagesLongTexts)
{
    Dungeon dungeon = corridor();
    dungeon.editStory().intro = "1\n2\n3\n4\n5\n6\nむかし むかし";
    Session session(gameBlockOf(dungeon));
    EXPECT_THAT(textOn(session), Mentions("A TEST"));
    session.press("\r");
    EXPECT_EQ(session.messages(), "1\n2\n3\n4\n5\n6");
    session.press(" ");
    EXPECT_EQ(session.messages(), "ﾑｶｼ ﾑｶｼ");
    session.press("\r\r");
    EXPECT_EQ(session.mode(), ModeMove);
    EXPECT_EQ(session.party(), dungeon.start());
}

TEST(Engine, ItsBoxesAreWholeAndAWindowHidesThePicture)
{
    Dungeon dungeon = example("castle");
    dungeon.editStory().title = "T";
    const QStringList rows = textOn(Session(gameBlockOf(dungeon))).split('\n');
    for (int row = MessageTop; row < MessageTop + int(MessageRows); ++row)
        EXPECT_EQ(rows[row].count(u'│'), 4) << row;
    EXPECT_EQ(rows.filter(QRegularExpression("│ {52}│")).size(), 2);
}

TEST(Engine, WritesNothingBelowItsBlockAndKeepsItsStackClearOfItsVariables)
{
    Dungeon dungeon = corridor(".@@@T.");
    beginStory(dungeon, "T", Story::Language::English);
    dungeon.editPlay().chances = {100, 100, 100};
    Session session = begun(dungeon);
    for (const char* keys : {"8", "8", "M\r", "8", "8", "B", "P\r"}) {
        session.press(keys);
        pressOn(session);
    }
    const auto& memory = session.machine().cpu.memory;
    const auto isUntouched = [&](int from, int to) {
        return std::all_of(&memory[from], &memory[to], [](int byte) { return byte == 0; });
    };
    EXPECT_TRUE(isUntouched(0, build().origin));
    EXPECT_TRUE(isUntouched(screenAddress - 0x100, screenAddress - 0xC0));
}

TEST(Engine, AStepOrATurnIsOnScreenInTime)
{
    constexpr int allowed = 150'000;
    for (Dungeon dungeon : {example("castle"), example("catacombs"), sampleStory("ten-floors")}) {
        dungeon.editPlay().chances = {0, 0, 0};
        Session session = begun(dungeon);
        QRandomGenerator random(5);
        for (int count = 0; count < 150; ++count) {
            const Key key = keyFor("8846"[random.bounded(4)]);
            const std::int64_t pressed = session.tStates();
            session.machine().setKey(key, true);
            while (session.mode() != ModeBusy)
                session.machine().run(1);
            session.settle();
            if (session.messages().isEmpty()) {
                EXPECT_LT(session.tStates() - pressed, allowed)
                    << qPrintable(placeLabel(session.party()));
            }
            session.machine().setKey(key, false);
            pressOn(session);
            session.machine().run(tStatesPerFrame);
        }
    }
}

TEST(Engine, QuickTapsAreKeptWhileItDrawsAndUnpacks)
{
    Dungeon dungeon = example("castle");
    setEnter(dungeon, dungeon.start().ahead().point(),
             {Command::go(cellsOn(dungeon, 1, isLadder).first())});
    Session session = begun(dungeon);
    constexpr int turns = 9;
    tap(session.machine(), keyFor('8'));
    for (int count = 0; count < turns; ++count)
        tap(session.machine(), keyFor('6'));
    session.machine().run(2 * tStatesPerSecond);
    EXPECT_EQ(session.party().floor, 1);
    EXPECT_EQ(session.party().facing, clockwise(dungeon.start().facing, turns));
}

TEST(Engine, OpenedChestsAndChangedWallsLastAcrossFloors)
{
    Dungeon dungeon({floorFrom({"DT.W"}), floorFrom({"UWWW"})});
    dungeon.setStart(Position{0, 0, 0, Direction::East});
    setEnter(dungeon, {2, 0}, {Command::with(Verb::Set, "open")});
    dungeon.setStoryEvent({0, {3, 0}}, {.becomes = Becomes{Kind::Passage, "open"}});
    Session session = begun(dungeon);
    session.press("8822CC");

    Dungeon changed = corridor("D...");
    EXPECT_EQ(pictureOf(session), pictureOf(begun(changed)));
    session.press("888");
    EXPECT_EQ(session.party().x, 3);
    EXPECT_EQ(session.state().gold, 10);
}

TEST(Engine, NothingIsSeenInTheDarkWithoutALight)
{
    Dungeon dungeon = corridor("..T...");
    const QByteArray lit = pictureOf(begun(dungeon));
    dungeon.editStory().darkMarks = true;
    dungeon.setCell({1, 0}, Cell(Kind::Passage, Colour::Black, true));
    setEnter(dungeon, {3, 0},
             {Command::with(Verb::Give, add(dungeon.editStory(),
                                            Item{.name = "LAMP", .effect = Item::Effect::Light}))});
    Session session = begun(dungeon);
    EXPECT_NE(pictureOf(session), lit);
    session.press("8");
    EXPECT_THAT(textOn(session), Mentions("PITCH DARK"));
    session.press("8822");
    EXPECT_THAT(textOn(session), testing::Not(Mentions("PITCH DARK")));
}

TEST(Engine, FightsGiveGoldAndLevelsAndTheFallenTryAgain)
{
    Dungeon dungeon = corridor();
    Story& story = dungeon.editStory();
    const QString rat =
        add(story, Monster{.name = "RAT", .figures = {3, 0, 0}, .gold = 7, .experience = 40});
    const QString death =
        add(story, Monster{.name = "DEATH", .figures = {maxAmount, maxFigure, maxFigure}});
    setEnter(dungeon, {1, 0}, {Command::with(Verb::Fight, rat)});
    setEnter(dungeon, {2, 0}, {Command::with(Verb::Fight, death), Command::with(Verb::End, "NO")});
    Session session = begun(dungeon);
    session.press("83");
    EXPECT_EQ(session.mode(), ModeFight) << "A script's fight cannot be fled";
    pressOn(session);
    EXPECT_EQ(session.state().gold, 7);
    EXPECT_EQ(session.state().level, 3);
    session.press("P\r8");
    pressOn(session);
    EXPECT_EQ(session.mode(), ModeFallen);
    session.press("\r");
    EXPECT_EQ(session.party().x, 1);
    EXPECT_EQ(session.state().hp[0], Hero().figures.hp + 2 * HpPerLevel);
}

TEST(Engine, TheBagIsShutInTheFightOfAScriptThatTestsAHealingItem)
{
    for (const bool isTested : {false, true}) {
        Dungeon dungeon = corridor();
        const QString herb = healingItemOf(dungeon.editStory());
        Script script{Command::with(Verb::Give, herb),
                      Command::with(Verb::Fight, add(dungeon.editStory(), Monster{.name = "RAT"}))};
        if (isTested)
            script << Command::with(Verb::IfHas, herb).then({});
        setEnter(dungeon, {1, 0}, script);
        Session session = begun(dungeon);
        session.press("82");
        EXPECT_EQ(session.mode(), isTested ? ModeFight : ModeBag);
    }
}

TEST(Engine, StartsAlikeWhateverWasInMemory)
{
    const GameBlock block = gameBlockOf(corridor());
    const auto withJunk = [&block, isFirst = true](Machine& machine,
                                                   std::int64_t duration) mutable {
        QRandomGenerator random(3);
        for (qsizetype address = build().origin + block.bytes.size(); isFirst && address < 0x10000;
             ++address)
            machine.cpu.memory[address] = z80::Byte(random.generate());
        isFirst = false;
        machine.run(duration);
    };
    Session clean(block);
    Session dirty(block, withJunk);
    for (const char* keys : {"", "\r8", "M"}) {
        clean.press(keys);
        dirty.press(keys);
        EXPECT_EQ(dirty.screen(), clean.screen()) << keys;
    }
}

TEST(Engine, TheBagHealsAndHasPages)
{
    Dungeon dungeon = corridor();
    Script gifts{Command::with(Verb::Hurt, 25)};
    for (int index = 0; index < 10; ++index)
        gifts << Command::with(Verb::Give, add(dungeon.editStory(), Item{.name = "THING"}));
    setEnter(dungeon, {1, 0},
             gifts << Command::with(Verb::Give, healingItemOf(dungeon.editStory()), 12));
    Session session = begun(dungeon);
    session.press("8");
    pressOn(session);
    session.press("B 2");
    EXPECT_EQ(session.state().hp[0], 25);
    EXPECT_EQ(session.state().bag[10], maxHeld - 1);
}

QByteArray passwordOn(const Session& session)
{
    QByteArray password;
    for (const QString& row : textOn(session).split('\n').first(pictureCharacters.height()))
        password += row.section(u'│', 1, 1)
                        .mid(0, row.count(u'│') == 2 && row.indexOf(u'│') == 10 ? -1 : 0)
                        .remove(' ')
                        .toLatin1();
    return password;
}

TEST(Engine, APasswordRestoresTheLargestGameAndAWrongOneIsRefused)
{
    Dungeon dungeon = corridor();
    QRandomGenerator random(2);
    Script script{Command::with(Verb::Gold, 12345)};
    for (int index = 0; index < maxItems; ++index)
        script << Command::with(Verb::Give, add(dungeon.editStory(), Item{.name = "X"}),
                                random.bounded(10));
    for (int index = 0; index < MostFlags; ++index)
        script << Command::with(random.bounded(2) == 0 ? Verb::Set : Verb::Clear,
                                QString::number(index));
    setEnter(dungeon, {1, 0}, script);
    const Plot plot(dungeon);
    Session session = begun(dungeon);
    session.press("8");
    pressOn(session);
    session.press("6P");
    QByteArray password = passwordOn(session);

    Session later(gameBlockOf(dungeon));
    const char right = std::exchange(password.back(), password.back() == 'A' ? 'B' : 'A');
    later.press('P' + password + '\r');
    EXPECT_THAT(later.messages(), Mentions("NOT RIGHT"));
    later.press(QByteArray("\b") + right + '\r');
    EXPECT_EQ(later.mode(), ModeMove);
    EXPECT_TRUE(later.storyState(plot) == session.storyState(plot));
    EXPECT_EQ(later.state().gold, 12345);
}

TEST(Engine, APasswordIsRefusedOnceTheChestsHaveMoved)
{
    Session session = begun(corridor("...T.."));
    session.press("P");
    Session later(gameBlockOf(corridor("....T.")));
    later.press('P' + passwordOn(session) + '\r');
    EXPECT_THAT(later.messages(), Mentions("NOT RIGHT"));
}

TEST(Engine, ItsWordsAreEnglishOrKanaOrTheStorysOwn)
{
    Dungeon dungeon = corridor(".W");
    dungeon.editStory().language = Story::Language::Kana;
    Session kana = begun(dungeon);
    kana.press("8");
    EXPECT_EQ(kana.messages(), "ｲﾃｯ!");
    dungeon.editStory().words["blocked"] = "Bonk {name}";
    Session own = begun(dungeon);
    own.press("8");
    EXPECT_EQ(own.messages(), "Bonk {name}");
}

TEST(GameText, WrapsAtSpacesAndNeverPartsAKanaFromItsMark)
{
    EXPECT_EQ(wrapped("AB CD EF\r\n\nG", 5), (QByteArrayList{"AB CD", "EF", "", "G"}));
    EXPECT_EQ(wrapped("あああが", 4), (QByteArrayList{"\xB1\xB1\xB1", "\xB6\xDE"}));
    EXPECT_EQ(oneLine("“It’s…”"), "\"It's...\"");
    EXPECT_EQ(lackedCharacters("迷宮のé迷😀"), "迷宮é😀");
}

TEST(GameBlock, RefusesWhatTheMachineCannotShowOrHoldAndSaysWhere)
{
    Dungeon dungeon = corridor();
    setEnter(dungeon, {2, 0}, {say("迷う")});
    EXPECT_THAT(refusalOf([&] { gameBlockOf(dungeon).checkPlayable(); }),
                testing::AllOf(Mentions("B1 (2,0)"), Mentions("lacks 迷")));
    QRandomGenerator random(1);
    QString gibberish;
    while (gibberish.size() < 15'000)
        gibberish += QChar('!' + random.bounded(90));
    setEnter(dungeon, {2, 0}, {say(gibberish)});
    EXPECT_THAT(refusalOf([&] { gameBlockOf(dungeon).checkPlayable(); }),
                Mentions("shorter texts"));
    EXPECT_THAT(refusalOf([] { gameBlockOf(Dungeon({256, 256}, 64)); }),
                Mentions("smaller floors"));
}

TEST(GameBlock, KeepsEqualPicturesOnce)
{
    Dungeon dungeon = corridor();
    const QList<Monster> bestiary = bestiaryFor(*dungeon.story());
    ASSERT_EQ(bestiary.size(), 12);
    add(dungeon.editStory(), bestiary.last());
    const int one = gameBlockOf(dungeon).usage[int(Use::Pictures)];
    add(dungeon.editStory(), bestiary.last());
    EXPECT_GT(one, 200);
    EXPECT_EQ(gameBlockOf(dungeon).usage[int(Use::Pictures)], one);
}

} // namespace
} // namespace meikyu
