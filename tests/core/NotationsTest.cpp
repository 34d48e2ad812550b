#include "core/base/Error.h"
#include "core/formats/Files.h"
#include "core/formats/Read.h"
#include "core/import/Recognise.h"
#include "core/model/Image.h"
#include "tests/support/Dungeons.h"
#include "tests/support/Scratch.h"

namespace meikyu {
namespace {

/// The rows of each floor with "/" between them, or else the refusal with its option.
QString mapIn(const QString& text, const ReadOptions& options = {}, const QString& name = {})
{
    try {
        const Dungeon dungeon = readDungeon({text.toUtf8(), name, options}).project.dungeon;
        QStringList floors;
        for (const Floor& floor : dungeon.floors())
            floors << rowsOf(floor).join('/');
        return floors.join(' ');
    } catch (const Error& error) {
        return error.text() + ' ' + error.option();
    }
}

const ReadOptions guess{.values = ReadOptions::Values::AsGuessed};
const QString map = "WWWWW/W..WW/W...W/WWWWW";

TEST(Notations, EachLanguagesWayOfWritingAMapIsRead)
{
    for (
        const char* text : {
            "10 DATA 5,4\n20 DATA 1,1,1,1,1\n30 DATA 1,0,0,1,1\n40 DATA 1,0,0,0,1\n50 DATA 1,1,1,1,1",
            "DATA 11111,10011,10001,11111",
            "10 DATA 1,1,1,1,1,1,0,0\n20 DATA 1,1,1,0,0,0,1,1\n30 DATA 1,1,1,1",
            "m$(0) = \"XXXXX\"\nm$(1) = \"X  XX\"\nm$(2) = \"X   X\"\nm$(3) = \"XXXXX\"",
            "int dx[] = {0, 1, 0, -1};\nint m[4][5] = {\n{1,1,1,1,1}, // top\n{1,0,0,1,1},\n{1,0,0,0,1},\n{1,1,1,1,1}};",
            "const m = [[9,9,9,9,9],[9,-1,-1,9,9],[9,-1,-1,-1,9],[9,9,9,9,9]];",
            "m = [\n[1, 1, 1, 1, 1],\n[1, _, _, 1, 1],\n[1, _, _, _, 1],\n[1, 1, 1, 1, 1],\n]",
            "m = \"\"\"\n*****\n*  **\n*   *\n*****\n\"\"\"",
            "m += L\"#####\";\nm += L\"#..##\";\nm += L\"#...#\";\nm += L\"#####\";",
            "{\"name\": \"cave\", \"map\": [\"xxxxx\", \"x..xx\", \"x...x\", \"xxxxx\"]}",
            "[\n{\"row\": \"*****\"},\n{\"row\": \"*  **\"},\n{\"row\": \"*   *\"},\n{\"row\": \"*****\"}\n]",
            "map: .byte $FF,$FF,$FF,$FF,$FF\n .byte $FF,0,0,$FF,$FF ; room\n .byte $FF,0,0,0,$FF\n .byte $FF,$FF,$FF,$FF,$FF",
            "MAP DEFB 'XXXXX'\n DEFB 'X  XX'\n DEFB 'X   X'\n DEFB 'XXXXX',0",
            "map db \"22222\",\\\n \"2  22\",\\\n \"2   2\",\\\n \"22222\"",
            "# colour 0 0 255\n300 300 300 300 300\n300 7 7 300 300\n300 7 7 7 300\n300 300 300 300 300",
            "m = [[true,true,true,true,true],[true,false,false,true,true],[true,false,false,false,true],[true,true,true,true,true]]",
            " DB sW,sW,sW,sW,sW\n DB sW,0,0,sW,sW\n DB sW,0,0,0,sW\n DB sW,sW,sW,sW,sW",
            "11111\n10011\n10001\n11111",
            "# # # # #\n# . . # #\n# . . . #\n# # # # #",
            "🧱🧱🧱🧱🧱\n🧱⬜⬜🧱🧱\n🧱⬜⬜⬜🧱\n🧱🧱🧱🧱🧱",
        })
        EXPECT_EQ(mapIn(text), map) << text;
    EXPECT_EQ(mapIn("XXXXX\nXOOXX\nXOOOX\nXXXXX\n", {}, "plain-rows.csv"), map);
}

TEST(Notations, BinaryNumbersHaveACellForEachBit)
{
    EXPECT_EQ(mapIn(" db %11111111\n db 0b1001_0001\n db 11111111B"), "WWWWWWWW/W..W...W/WWWWWWWW");
    EXPECT_EQ(mapIn("; Old Mac\r db 1,1,1\r db 1,0,1\r db 1,1,1\r", {.format = "asm"}),
              "WWW/W.W/WWW");
}

TEST(Notations, ARadixDoesNotHalveRowsOfDigits)
{
    EXPECT_EQ(mapIn("DATA \"1111\"\nDATA \"1001\"\nDATA \"1111\"", {.radix = 16}),
              "WWWW/W..W/WWWW");
}

TEST(Notations, AFileOfLevelsOffersEach)
{
    const QString levels = "; 1\n####\n#@ ###\n#  $.#\n######\n\n; 2\n#####\n#@$.#\n#####\n";
    EXPECT_THAT(mapIn(levels),
                testing::AllOf(Mentions("2: symbol rows in lines 8-10"), Mentions("--section")));
    const Legend legend = Legend::parse("wall=#,chest=$,passage=*");
    EXPECT_EQ(mapIn(levels, {.section = 1, .legend = legend}), "WWWW../W..WWW/W..T.W/WWWWWW");
    EXPECT_EQ(mapIn(levels, {.section = 2, .legend = legend}), "WWWWW/W.T.W/WWWWW");
}

TEST(Notations, DrawingsBecomeThinWalls)
{
    const QByteArray edges = QByteArray::fromHex("ccc0cc0c00c0");
    for (const char* text : {
             "+--+--+--+\n|     |  |\n+  +  +--+\n|        |\n+--+--+--+",
             "+--+--+--+\n Start|  |\n+  +  +--+\n|    exit\n+--+--+--+",
             "+--+---+--+\n|      |  |\n+  +   +--+\n|         |\n+--+---+--+",
             "m = [\"+-+-+-+\",\n\"|   | |\",\n\"+ + +-+\",\n\"|     |\",\n\"+-+-+-+\"]",
             "o---o---o---o\n|       |   |\no   o   o---o\n|           |\no---o---o---o",
             " _____\n|   |_|\n|_____|",
             " ________\n|     |  |\n|     |__|\n|        |\n|________|",
             "┌───┬─┐\n│   └─┤\n└─────┘",
             "A maze:\n\n┌───┬─┐\n│   │ │\n│   └─┤\n│     │\n└─────┘\n",
         }) {
        const Dungeon dungeon = readFrom(text, {});
        EXPECT_EQ(dungeon.size(), QSize(3, 2)) << text;
        EXPECT_EQ(dungeon.floor(0).edges().toHex(), edges.toHex()) << text;
    }
}

TEST(Legends, AnUnclearMapIsRefusedWithItsValuesAndALegendToCopy)
{
    const QString text = "2,2,2,2,2\n2,0,5,2,2\n2,0,0,0,2\n2,2,2,2,2";
    EXPECT_THAT(mapIn(text), testing::AllOf(Mentions("\"5\": 1, the first in line 2"),
                                            Mentions("--legend \"wall=2,passage=0,passage=5\""),
                                            testing::Not(Mentions("encoding"))));
    EXPECT_EQ(mapIn(text, guess), map);
    EXPECT_EQ(mapIn(text, {.legend = Legend::parse("wall=&H2, chest=5, passage=*")}),
              "WWWWW/W.TWW/W...W/WWWWW");
    EXPECT_THAT(mapIn(text, {.legend = Legend::parse("wall=2,passage=0")}),
                Mentions("Line 2: The legend does not say what \"5\""));
}

TEST(Legends, AnOpenFieldIsNotTakenForAWall)
{
    const QString field = "0,0,0,0,0\n0,1,0,0,0\n0,0,0,1,0\n0,0,0,0,0";
    EXPECT_THAT(mapIn(field), Mentions("--legend"));
    EXPECT_EQ(mapIn(field, guess), "...../.W.../...W./.....");
}

TEST(Legends, AMazeWithNoOuterWallIsNotTurnedInsideOut)
{
    const QString maze = "0,1,0,0,0\n0,1,0,1,0\n0,0,0,1,0\n0,1,1,1,0\n0,0,0,0,0";
    EXPECT_THAT(mapIn(maze), Mentions("--legend"));
    EXPECT_EQ(mapIn(maze, guess), ".W.../.W.W./...W./.WWW./.....");
    EXPECT_EQ(mapIn("0,0,0,0\n0,1,1,0\n0,0,0,0"), "WWWW/W..W/WWWW");
}

TEST(Legends, ApplyToImagesToo)
{
    const QByteArray image = QByteArray::fromHex("010101010001010101");
    EXPECT_EQ(imageOf(readFrom(image, "bin", {.size = QSize(3, 3)})), image);
    EXPECT_EQ(rowsOf(readFrom(image, "bin",
                              {.size = QSize(3, 3), .legend = Legend::parse("wall=1,passage=0")})
                         .floor(0))
                  .join('/'),
              "WWW/W.W/WWW");
}

TEST(Legends, AMalformedOneNamesItsFault)
{
    EXPECT_THAT(refusalOf([] { Legend::parse("wal=1"); }),
                Mentions("\"wal\", which is not a kind"));
    EXPECT_THAT(refusalOf([] { Legend::parse("1,0"); }), Mentions("KIND=VALUE"));
}

TEST(Containers, AreNamedAndNeverAskedForASize)
{
    const QList<std::pair<QByteArray, const char*>> files{
        {readFile(dataPath("foreign/pixels.png")), "picture"},
        {QByteArray("PK\x03\x04\0\0\0\0map.txt", 15), "archive"},
        {QByteArray("PK\x03\x04\0\0\0\0[Content_Types].xml", 27), "spreadsheet"},
        {"%PDF-1.4", "PDF"}};
    for (const auto& [bytes, sort] : files) {
        for (const char* name : {"", "map.bin", "map.csv"})
            EXPECT_THAT(refusalOf([&] { readDungeon({bytes, name}); }),
                        testing::AllOf(Mentions(sort), testing::Not(Mentions("size"))));
    }
}

TEST(IntelHex, IsReadByBlockAndRefusedByLine)
{
    const QString twoBlocks = ":02C00000C70077\n:01C00200C776\n:03D00000C750C74F\n:00000001FF\n";
    const ReadOptions row{.size = QSize(3, 1), .section = 2};
    EXPECT_EQ(mapIn(twoBlocks, row), "WTW");
    EXPECT_EQ(projectFrom(twoBlocks.toLatin1(), {}, row).firstTarget().address, 0xD000);
    EXPECT_THAT(mapIn(twoBlocks), Mentions("1: 3 bytes at C000h"));
    EXPECT_THAT(mapIn(QString(twoBlocks).replace("C776", "C777"), row),
                Mentions("Line 2: The checksum"));
    EXPECT_THAT(mapIn(twoBlocks.chopped(12), row), Mentions("cut off"));
    EXPECT_THAT(mapIn(":01D00000002F\n" + twoBlocks, row),
                Mentions("Two records give the bytes at D000h"));
}

TEST(Recognising, ARemarkIsNoSignature)
{
    EXPECT_EQ(containerOf("100 REM WAVE CAVE\n110 DATA 1,1,1\n"), Container::None);
}

} // namespace
} // namespace meikyu
