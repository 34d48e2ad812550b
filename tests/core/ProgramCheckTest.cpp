#include "core/formats/basic/ProgramCheck.h"

#include "core/formats/Write.h"
#include "core/formats/basic/ProgramText.h"
#include "core/pc8001/basic/Charset.h"
#include "core/pc8001/basic/Detokeniser.h"
#include "core/pc8001/tape/TapeRecords.h"
#include "tests/support/Dungeons.h"

namespace meikyu {
namespace {

using namespace pc8001;

/// "10 unknown-word, 20 missing-line".
QString problemsIn(const QString& listing)
{
    QStringList found;
    for (const Problem& problem : checkProgram(readProgram({listing.toUtf8()})).problems)
        found << QString("%1 %2").arg(problem.basicLine.value_or(-1)).arg(problem.check->id);
    return found.join(", ");
}

TEST(ProgramCheck, FindsEachMistakeOnALine)
{
    EXPECT_EQ(problemsIn("10 CLS:DOOR=1:GOSUB 9999:PRINT (1"),
              "10 unknown-word, 10 keyword-in-name, 10 missing-line, 10 unbalanced-brackets");
    for (const char* line :
         {"WHILE A<3", "WEND", "IF A THEN CALL X", "RANDOMIZE 1", "SCREEN 0,0", "while a=1"})
        EXPECT_EQ(problemsIn(QString("10 ") + line), "10 unknown-word") << line;
    for (const char* line :
         {"SCORE=0", "TOTAL=1", "MONSTER(2)=1", "NAME$=\"A\"", "FORCE=1", "FOR COLOR=1 TO 7",
          "LET DOOR=1", "INPUT \"A\";A,SCORE", "DIM A(3),FLOOR(9,9)", "IF A THEN 10 ELSE DOOR=1"})
        EXPECT_EQ(problemsIn(QString("10 ") + line), "10 keyword-in-name") << line;
    for (const char* line :
         {"ON A GOTO 10,20", "IF A THEN 20", "IF A THEN 10 ELSE 20", "RESTORE 20"})
        EXPECT_EQ(problemsIn(QString("10 ") + line), "10 missing-line") << line;
    EXPECT_EQ(problemsIn("10 GOLD=1\n20 GOBLIN=2\n30 GOBLIN=3"), "20 names-alike");
    EXPECT_EQ(problemsIn("10 REM" + QString(250, 'X')), "10 line-too-long");
}

TEST(ProgramCheck, PassesWhatOnlyLooksWrong)
{
    for (const char* line :
         {"FORI=1TO9:IFA=BORCTHENPRINTTAB(3);\"(CLS\"ELSEX=AANDB:NEXT",
          "DEFUSR1=&HE000:DEFFNA(X)=X:DEFINTA-Z", "ON ERROR GOTO 0:RESUME 0",
          "MID$(A$,1)=\"B\":TIME$=\"00:00:00\"", "DATA CLS,DOOR=1,(", "A=1'DOOR=1:CLS(",
          "READA,B$:INPUTX:DIMM(9,9)", "AB=1:ABC$=\"\":ABD(1)=2",
          "LINE(0,0)-(9,9),PSET,7,BF:PUT@(0,0)-(1,1),A%", "IF A THEN B=20"})
        EXPECT_EQ(problemsIn(QString("10 ") + line), "") << line;
    for (const char* format : {"starter", "basic", "basic-hex", "basic-data"})
        EXPECT_EQ(problemsIn(written(example("catacombs"), format)), "") << format;
}

TEST(ProgramCheck, SurvivesAnyLine)
{
    QRandomGenerator random(23);
    const QStringList pieces =
        QString("IF THEN ELSE FOR TO = ( ) \" : ' A B1 $ , 10 &H DATA DIM INPUT FN ﾃ ●").split(' ')
        << " ";
    int found = 0;
    for (int trial = 0; trial < 2000; ++trial) {
        QString line = "10 ";
        for (int count = random.bounded(12); count > 0; --count)
            line += pieces[random.bounded(pieces.size())];
        found += int(!problemsIn(line).isEmpty());
    }
    EXPECT_GT(found, 500);
}

TEST(ProgramCheck, AnExportListsTheProblemsAndStillWrites)
{
    const Output output =
        write({.dungeon = sampleFloor(), .target = {.format = "cmt"}, .program = Input{"10 CLS"}});
    EXPECT_THAT(output.notes,
                testing::Contains(Mentions("BASIC line 10: error: N-BASIC has no statement CLS")));
    EXPECT_EQ(filesOnTape(output.bytes).size(), 2);
    EXPECT_THAT(output.instructions, testing::AllOf(Mentions("SHIFT"), Mentions("Ctrl+C")));
    EXPECT_TRUE(output.instructions.endsWith("RUN"));
}

QByteArray bodyOf(const QByteArray& listing, const QString& encoding = {})
{
    return detokenise(tokenise(readProgram({listing, {}, {.encoding = encoding}}))).first().text;
}

TEST(Charset, EveryCharacterGoesOnTapeAndComesBack)
{
    QByteArray all = "REM";
    for (int byte = ' '; byte < 256; ++byte)
        all += char(byte);
    EXPECT_EQ(bodyOf("10 " + all + "\r\n\x1A", "PC-8001"), all);
    EXPECT_EQ(bodyOf("10 " + fromMachineText(all).toUtf8()), all);
    EXPECT_EQ(machineText(u"▁█│╯═♠╳円秒", {}).toHex(), "8087969fe0e8f0f1f7");
}

TEST(Charset, FullWidthFormsAreConverted)
{
    EXPECT_EQ(fromMachineText(bodyOf("１０　ＰＲＩＮＴ　\"ドアがヴァー。￥゛\"")),
              "PRINT \"ﾄﾞｱｶﾞｳﾞｧｰ｡\\ﾞ\"");
    EXPECT_THAT(refusalOf([] { bodyOf("10 PRINT \"迷\""); }), Mentions("has no character \"迷\""));
}

TEST(Charset, TabsAndLastSpacesAreKeptOnlyWhereTheyCount)
{
    EXPECT_EQ(bodyOf("10 PRINT\t\"A\tB\"  \r\n"), "PRINT \"A\tB\"");
    EXPECT_EQ(bodyOf("10 DATA A,\tB  \r\n"), "DATA A,\tB  ");
    EXPECT_EQ(bodyOf("10 A=1'\tX \r\n"), "A=1'\tX ");
    EXPECT_EQ(bodyOf("10 PRINT \"\xB1\"\r\n\x1A", "Shift_JIS"), "PRINT \"\xB1\"");
}

TEST(Memory, ABlockPastTheMk2sLimitSaysSoAndASuggestedAddressAvoidsIt)
{
    EXPECT_THAT(write(Dungeon({20, 20}, 5), {.format = "cmt"}).notes,
                testing::ElementsAre(testing::AllOf(Mentions("N mode"), Mentions("DE00"))));
    EXPECT_TRUE(write(Dungeon({20, 20}, 3), {.format = "cmt"}).notes.isEmpty());
    EXPECT_EQ(addressThatFits({0, 0x6300}), 0x8300);
    EXPECT_EQ(addressThatFits({0, 0x6500}), 0x8500);
}

} // namespace
} // namespace meikyu
