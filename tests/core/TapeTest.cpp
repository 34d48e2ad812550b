#include "core/base/Bytes.h"
#include "core/formats/basic/ProgramText.h"
#include "core/pc8001/basic/Detokeniser.h"
#include "core/pc8001/tape/T88.h"
#include "tests/support/Dungeons.h"

namespace meikyu {
namespace {

using namespace pc8001;

/// The tokens of one line, in hex, without its link, number and ends.
QByteArray tokensOf(const QString& text)
{
    return tokenise(readProgram({"10 " + text.toUtf8()})).mid(4).chopped(3).toHex(' ');
}

QString refusalOfProgram(const QByteArray& listing)
{
    return refusalOf([&] { writtenWith(listing, sampleFloor(), "cmt"); });
}

QByteArray block(int address, const QByteArray& contents)
{
    return recordsOf({.address = address, .contents = contents});
}

QByteArray program(const QByteArray& listing)
{
    return recordsOf(
        {.type = TapeFile::Type::Basic, .name = "A", .contents = tokenise(readProgram({listing}))});
}

TEST(Tape, RecordsAreThoseOfTheMonitor)
{
    EXPECT_EQ(block(0xE000, QByteArray::fromHex("c70010")).toHex(' '),
              "3a e0 00 20 3a 03 c7 00 10 26 3a 00 00");
    EXPECT_EQ(program("10 END").toHex(), QByteArray("d3").repeated(10) + "410000000000"
                                             + "27800a0081" + QByteArray("00").repeated(13));
}

TEST(Tape, T88TimesAddUpAndEachDataTagFollowsATone)
{
    const QByteArray file = writtenWith("10 END", sampleFloor(), "t88");
    const auto longAt = [&](qsizetype at) {
        return wordAt(file, at) + (wordAt(file, at + 2) << 16);
    };
    int time = 0;
    int previous = 0;
    QList<int> counts;
    for (qsizetype at = 30; wordAt(file, at) != 0;
         previous = wordAt(file, at), at += 4 + wordAt(file, at + 2)) {
        EXPECT_EQ(longAt(at + 4), time);
        time += longAt(at + 8);
        if (wordAt(file, at) == 0x101) {
            EXPECT_EQ(previous, 0x103);
            EXPECT_EQ(longAt(at + 8), 88 * wordAt(file, at + 12));
            counts << wordAt(file, at + 12);
        }
    }
    EXPECT_THAT(counts, testing::ElementsAre(16, 18, 91));
}

TEST(Tape, ReadsPastWhatRealTapesHold)
{
    const QByteArray map = QByteArray(":\0\0:", 4).repeated(150);
    QByteArray tape = "\xFF:junk" + program("10 A=256:B=.5:GOTO 0") + QByteArray(6, 0)
                    + block(0xEA68, "mon\r") + "$$$MAZE  " + block(0xD000, map);
    tape.back() = '\x77';
    const Project project = projectFrom(tape + ":::", "t88", {.size = QSize(30, 20)});
    EXPECT_EQ(imageOf(project.dungeon), map);
    EXPECT_EQ(project.firstTarget().address, 0xD000);
}

TEST(Tape, SeveralBlocksNeedAChoice)
{
    const QByteArray tape = program("10 DATA 1,2,3") + block(0xC000, "abc") + block(0xD000, "xyz");
    const auto section = [&](int number) {
        return imageOf(readFrom(
            tape, "cmt",
            {.size = QSize(3, 1), .section = number, .values = ReadOptions::Values::MeikyusBytes}));
    };
    EXPECT_THAT(refusalOf([&] { section(0); }), Mentions("3: 3 bytes at D000h"));
    EXPECT_EQ(section(1), "\1\2\3");
    EXPECT_EQ(section(3), "xyz");
}

TEST(Tape, ReadsDataInsideATokenisedProgram)
{
    for (const char* format : {"basic", "basic-hex", "basic-data"})
        EXPECT_EQ(readFrom(program(written(sampleFloor(), format)), "cmt"), sampleFloor());
}

TEST(Tape, NoDamagedByteGivesAWrongMap)
{
    const QByteArray whole = written(sampleFloor(), "cmt");
    for (qsizetype offset = 0; offset + 1 < whole.size(); ++offset) {
        QByteArray damaged = whole;
        damaged[offset] = char(damaged[offset] ^ 0x10);
        EXPECT_NE(refusalOf([&] { readFrom(damaged, "cmt", {.size = QSize(9, 9)}); }), "(no error)")
            << offset;
        EXPECT_NE(refusalOf([&] { readFrom(whole.left(offset), "cmt", {.size = QSize(9, 9)}); }),
                  "(no error)")
            << offset;
    }
}

TEST(Tokeniser, StoresConstantsAsTheMachineDoes)
{
    EXPECT_EQ(tokensOf("A1=9+10-300"), "41 31 f1 1a f3 0f 0a f4 1c 2c 01");
    EXPECT_EQ(tokensOf("defusr0=&hE000"), "97 db 11 f1 0c 00 e0");
    EXPECT_EQ(tokensOf("?.5;57344;1#"),
              "91 1d 00 00 00 80 3b 1d 00 00 60 90 3b 1f 00 00 00 00 00 00 00 81");
    EXPECT_EQ(
        tokensOf("ON A GOTO 5,6:IF A THEN 7 ELSE B=8"),
        "95 20 41 20 89 20 0e 05 00 2c 0e 06 00 3a 8b 20 41 20 d8 20 0e 07 00 20 3a a1 20 42 f1 19");
}

TEST(Tokeniser, KeepsTextAndFindsKeywordsInsideNames)
{
    EXPECT_EQ(tokensOf("DOOR=A¥2'ｱ to"), "44 4f f9 f1 41 fe 13 3a 8f e4 b1 20 74 6f");
    EXPECT_EQ(tokensOf("DATA OR,\":\":END"), "84 20 4f 52 2c 22 3a 22 3a 81");
}

TEST(Tokeniser, RandomLinesComeBack)
{
    const QByteArrayList words{"PRINT ",  "GOTO 256", "A=&H100",      "\"a:'\"", " ELSE ",
                               "CHR$(0)", "X=65536!", "DATA 0,\":\"", "Y=.25#",  "Z=32767"};
    QRandomGenerator random(12);
    for (int trial = 0; trial < 100; ++trial) {
        Program lines;
        for (int number = 0; number < 1000; number += 256) {
            lines << BasicLine{number, {}};
            for (int count = random.bounded(5); count >= 0; --count)
                lines.last().text += words[random.bounded(words.size())] + ':';
        }
        const QByteArray tokens = tokenise(lines);
        ASSERT_EQ(tokenisedLength(tokens + "more"), tokens.size());
        ASSERT_EQ(tokenise(detokenise(tokens)), tokens);
    }
}

TEST(Program, IsRefusedByLine)
{
    EXPECT_THAT(refusalOfProgram("10 END\n20 PRINT \"迷\""),
                Mentions("Line 2: BASIC line 20: The PC-8001 has no character \"迷\""));
    EXPECT_THAT(refusalOfProgram("10 REM \xB1"), Mentions("encoding"));
    EXPECT_THAT(refusalOfProgram("10 END\nPRINT"), Mentions("Line 2"));
    EXPECT_THAT(refusalOfProgram("10 END\n10 STOP"), Mentions("twice"));
    EXPECT_THAT(refusalOfProgram("10 GOTO 70000"), Mentions("70000"));
}

TEST(Program, MayNotClearOverTheMap)
{
    for (const char* line : {"10 CLEAR 300,&HE000", "10 A=1:clear300, 59903", "10 CLEAR 9,-8192"})
        EXPECT_THAT(refusalOfProgram(line), Mentions("Use CLEAR 300,&HDFFF")) << line;
    for (const char* line :
         {"10 CLEAR 300,&HE000-1", "10 CLEAR 500:POKE 1,&HFF00", "10 REM CLEAR 1,&HE9FF"})
        EXPECT_EQ(refusalOfProgram(line), "(no error)") << line;
}

} // namespace
} // namespace meikyu
