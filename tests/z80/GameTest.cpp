#include "core/formats/Files.h"
#include "core/generate/Generate.h"
#include "core/pc8001/Block.h"
#include "core/pc8001/basic/Detokeniser.h"
#include "core/pc8001/basic/Lexer.h"
#include "core/pc8001/screen/DrawnView.h"
#include "core/pc8001/screen/Picture.h"
#include "core/pc8001/tape/TapeRecords.h"
#include "core/play/Playthrough.h"
#include "core/play/Route.h"
#include "tests/support/Dungeons.h"
#include "tests/support/StarterRun.h"
#include "tests/z80/Z80Machine.h"

#include <QRegularExpression>

namespace meikyu {
namespace {

using namespace pc8001;

const Target asGame{.game = true};

QList<TapeFile> tapeOf(const Dungeon& dungeon, const Target& target = asGame)
{
    return filesOnTape(written(dungeon, "cmt", target));
}

/// Presses keys in play mode and notes them for the starter, keeping off random warps.
class Script {
public:
    explicit Script(const Dungeon& dungeon) : game(dungeon, dungeon.start()) {}

    void press(char key)
    {
        const Move move = key == '5' ? actionMove(game.world(), game.party())
                                     : QHash<char, Move>{{'8', Move::Forward},
                                                         {'2', Move::Back},
                                                         {'4', Move::TurnLeft},
                                                         {'6', Move::TurnRight}}[key];
        const Step next = step(game.world(), game.party(), move);
        if (next.outcome == Outcome::Walked && !restingPlace(game.world(), next.to))
            return;
        game.act(move);
        keys += key;
    }

    void walkTo(Position goal)
    {
        for (const Link& link : findRoute(game.world(), game.party(), goal).value_or(Route())) {
            while (!link.isClimb() && game.party().facing != link.from.facing)
                press('6');
            press(link.isClimb() || game.world().passRule(game.party()) == PassRule::Open ? '5'
                                                                                          : '8');
        }
    }

    Playthrough game;
    QByteArray keys;
};

void expectStarterToAgree(const Dungeon& dungeon, const Target& target, const Script& script)
{
    const Position end = script.game.party();
    const QString printed =
        runGame(written(dungeon, "starter", target), dungeon, target, script.keys);
    EXPECT_EQ(printed.section("AT ", -1),
              QString("%1 %2 %3 %4").arg(end.x).arg(end.y).arg(end.floor).arg(int(end.facing)));
    EXPECT_EQ(printed.count("A CHEST!"), script.game.chestsOpened());
}

TEST(Starter, EndsWherePlayDoesOnTheExamples)
{
    for (const auto& [name, goal, packed] : {std::tuple("castle", Position{6, 1, 2}, false),
                                             {"castle", Position{1, 1, 1}, true},
                                             {"catacombs", Position{15, 15}, false}}) {
        Script script(example(name));
        script.walkTo(goal);
        ASSERT_TRUE(script.game.party().sameCell(goal));
        expectStarterToAgree(example(name), {.packed = packed}, script);
    }
}

TEST(Starter, EndsWherePlayDoesAfterRandomKeysOnRandomMaps)
{
    QRandomGenerator random(20);
    for (int trial = 0; trial < 8; ++trial) {
        const Dungeon dungeon =
            withRandomExtras(randomDungeon(random, {8, 6}, 4), random, optionsNumbered(trial));
        const Layout layout = trial % 3 == 0 ? Layout::sequential() : Layout::standard();
        Script script(dungeon);
        for (int count = 0; count < 150; ++count)
            script.press("88824655"[random.bounded(8)]);
        expectStarterToAgree(dungeon, {.layout = layout}, script);
    }
}

TEST(Starter, IsShortAndUsesOnlyWhatNBasicHas)
{
    const Program program = detokenise(tapeOf(example("catacombs")).first().contents);
    EXPECT_LT(program.size(), 110);
    for (const BasicLine& line : program) {
        EXPECT_LT(listingOf({line}).size() - 2, 80) << line.text.constData();
        // A word that N-BASIC lacks would be left as a long name.
        int nameLength = 0;
        for (const Lexeme& lexeme : lex(line.text)) {
            nameLength = lexeme.type == Lexeme::Type::Other && QChar(lexeme.text[0]).isLetter()
                           ? nameLength + 1
                           : 0;
            EXPECT_LE(nameLength, 2) << line.text.constData();
        }
    }
}

TEST(Starter, ComesBackWithOnlyMeikyusLinesRefreshed)
{
    const QByteArray edited = written(sampleFloor(), "starter")
                                  .replace("CLEAR 300", "CLEAR 900")
                                  .replace("MONSTERS!", "ﾃｷﾀﾞ!")
                            + "15 REM MINE\r\n";
    const auto tapeWith = [](const QByteArray& program) {
        return filesOnTape(
            writtenWith(program, example("castle"), "cmt", {.address = 0xD000, .game = true}));
    };
    const QList<TapeFile> tape = tapeWith(edited);
    const QByteArray listing = listingOf(detokenise(tape.first().contents));
    for (const QByteArray& part :
         QByteArrayList{"15 REM MINE", "W=15:H=13:NF=3", "\xC3\xB7\xC0\xDE!",
                        "CLEAR 900," + basicHex(tape.last().address - 1).toLatin1()})
        EXPECT_TRUE(listing.contains(part)) << part.constData();
    EXPECT_EQ(listingOf(detokenise(tapeWith("20 PRINT 1\r\n").first().contents)), "20 PRINT 1\r\n");
}

TEST(GameTape, ItsBlockUnpacksAndDrawsEveryFloorFromTheFixedEntries)
{

    for (int trial = 0; trial < 4; ++trial) {
        const Dungeon dungeon =
            generateDungeon(Dungeon({13, 9}, 4, optionsNumbered(trial / 2 * 3)), {});
        const int map = 0xD123 + trial;
        const TapeFile block =
            tapeOf(dungeon, {.address = map, .packed = trial % 2 == 1, .game = true}).last();
        Z80Machine machine;
        machine.load(screenAddress, emptyRows(pictureCharacters.height()));
        machine.load(block.address, block.contents);
        for (const int floor : {3, 0, 2}) {
            const Position party = facingAWayOn(dungeon, {1, 1, floor});
            machine.load(map - partyOffset, QByteArray("\1\1") + char(floor) + char(party.facing));
            ASSERT_TRUE(machine.call(map - unpackOffset).returned);
            ASSERT_TRUE(machine.call(map - drawOffset).returned);
            EXPECT_EQ(machine.read(screenAddress, pictureBytes), drawnView(dungeon, party));
        }
    }
}

TEST(GameTape, ReadsBackWithNoOptionsUnlessItIsPacked)
{
    for (const char* name : {"castle", "catacombs"}) {
        const Dungeon dungeon = example(name);
        const Layout layout = Layout::custom("FEDCBA9876543210", Layout::standard().symbolText());
        const Dungeon read =
            readFrom(written(dungeon, "t88", {.layout = layout, .game = true}), "t88");
        EXPECT_EQ(imageOf(read), imageOf(example(name)));
        EXPECT_EQ(read.options(), dungeon.options());
        EXPECT_THAT(refusalOf([&] {
                        readFrom(written(dungeon, "cmt", {.packed = true, .game = true}), "cmt");
                    }),
                    Mentions("packed"));
    }
}

TEST(GameTape, ReadsBackItsStartChancesAndWarpsWhateverLinesTheAuthorAdds)
{
    Dungeon dungeon = dungeonFrom({"U.P", "..."});
    dungeon.setStart(Position{1, 1, 0, Direction::West});
    dungeon.editPlay().chances = {1, 2, 3};
    dungeon.setEvent({2, 0}, {.target = Position{0, 1}});
    const QByteArray program = "5 W=99:MA=&H1\r\n45 H=1:X=0\r\n" + written(dungeon, "starter");
    EXPECT_EQ(readFrom(writtenWith(program, dungeon, "cmt", asGame), "cmt"), dungeon);
}

TEST(GameTape, ListsTheErrorsOfTheDungeonAsItIsExported)
{
    const auto notesOn = [](const Dungeon& dungeon, const Layout& layout) {
        return write(dungeon, {.format = "cmt", .layout = layout, .game = true}).notes.join('\n');
    };
    Dungeon dungeon = example("castle");
    EXPECT_THAT(notesOn(dungeon, Layout::standard()), testing::Not(Mentions("error")));
    EXPECT_THAT(notesOn(dungeon, Layout::classic()), Mentions("This floor is out of reach"));
    dungeon.setStart(Position());
    EXPECT_THAT(notesOn(dungeon, Layout::standard()), Mentions("The start is inside a wall"));
}

} // namespace
} // namespace meikyu
