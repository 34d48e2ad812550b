#include "core/formats/Files.h"
#include "tests/support/Dungeons.h"

#include <QDir>

namespace meikyu {
namespace {

/// "3x2x1 c7c7c7c700c7", or the refusal. The format is guessed if none is given.
QString reading(const QString& text, const QString& format = {}, const ReadOptions& options = {})
{
    try {
        const Dungeon dungeon = readFrom(text.toUtf8(), format, options);
        return dimensionsLabel(dungeon) + ' ' + imageOf(dungeon).toHex();
    } catch (const Error& error) {
        return error.text() + ' ' + error.option();
    }
}

constexpr auto asBytes = ReadOptions::Values::MeikyusBytes;

/// The same, for numbers that have no wall among them to show that they are Meikyu's bytes.
QString bytesIn(const QString& text, const QString& format = {}, ReadOptions options = {})
{
    options.values = asBytes;
    return reading(text, format, options);
}

const QString small = "3x2x1 c7c7c7c750c7";

TEST(Listings, AreReadHoweverTheyAreSpelled)
{
    for (
        const char* text : {
            "10 data \"WWW\"\n20 data \"WTW\"",
            "DATA \"###\",\"#T#\"",
            "10 DATA WWW:DATA WTW",
            "10 DATA W,W,W\r20 DATA W,T,W\r\x1A",
            "Here is my map:\n\n10\u00a0DATA “WWW”\n\n20 DATA “WTW” ’chest\n\nData is fun, isn't it?",
            "１０　ＤＡＴＡ　\"■■■\"\n２０　ＤＡＴＡ　\"■宝■\"",
            "10 DATA \"WWW\n20 DATA \"WTW\n30 DATA \"777\"\n40 DATA \"707\"",
            "10 DATA 199,199,199,\n20 DATA 199,&h50,199:REM end",
            "10 CLEAR 300 20 DATA 199,199,199 30 DATA 199,80,199 40 FOR I=1 TO 9",
            "10 REM 5 DATA 1,2,3\n20 DATA 0C7H,0C7H,0C7H\n30 DATA C7,50,C7",
        })
        EXPECT_EQ(reading(text, "basic"), small) << text;
}

TEST(Listings, ColoursMayStandBesideTheirSymbols)
{
    EXPECT_EQ(reading("10 DATA \"WWW\",\"123\"\n20 DATA \"WTW\",\"緑水黄\""), "3x2x1 c1c2c3c455c6");
    const QString row = "DATA \"WWWWWWWW\",\"01234567\"\n";
    EXPECT_EQ(reading(row + row + "REM B2\n" + row + row, "basic"),
              "8x2x2 " + QString("c0c1c2c3c4c5c6c7").repeated(4));
    EXPECT_THAT(reading("10 DATA \"WWW\",\"123\"\n20 DATA \"WTW\",\"456\"\n30 DATA \"WWW\",\"77\""),
                Mentions("BASIC line 30"));
}

TEST(Listings, TheMapIsFoundInsideALargerProgram)
{
    const QString listing =
        "10 READ N$\n20 DATA \"SLIME\",3,\"DRAGON\",99\n30 GOSUB 90\n40 DATA \"WWW\"\n50 DATA \"WTW\"\n55 DATA \"WWW\"\n60 RETURN\n70 DATA 120,130,140,150,160,170,180,190,200,210";
    EXPECT_EQ(reading(listing), "3x3x1 c7c7c7c750c7c7c7c7");
    EXPECT_THAT(reading(listing, {}, {.section = 2}), Mentions("no section 2"));
    EXPECT_THAT(bytesIn(listing, {}, {.size = QSize(10, 1), .section = 2}),
                Mentions("10x1x1 7882"));
}

TEST(Listings, RemarksAndJumpsSeparateFloors)
{
    EXPECT_EQ(bytesIn("10 DATA 1,2\n20 DATA 3,4\n30 REM B2\n40 DATA 5,6\n50 DATA 7,8"),
              "2x2x2 0102030405060708");
    EXPECT_EQ(bytesIn("10 DATA 1,2\n20 DATA 3,4\n110 DATA 5,6\n120 DATA 7,8"),
              "2x2x2 0102030405060708");
    EXPECT_EQ(bytesIn("10 DATA 1,2\n20 DATA 3,4\n30 DATA 5,6\n40 DATA 7,8"),
              "2x4x1 0102030405060708");
}

TEST(Listings, DoubtIsRefusedUntilTheUserSays)
{
    EXPECT_THAT(bytesIn("10 DATA 00,10,20"), Mentions("--radix"));
    EXPECT_EQ(bytesIn("10 DATA 00,10,20", {}, {.radix = 16}), "3x1x1 001020");
    EXPECT_THAT(bytesIn("10 DATA 1,2,3\n20 DATA 4"), Mentions("--size"));
    EXPECT_EQ(bytesIn("10 DATA 1,2,3\n20 DATA 4", {}, {.size = QSize(2, 2)}), "2x2x1 01020304");
    EXPECT_THAT(reading("10 DATA 1,2,3\n20 END\n30 DATA 4,5,6", {}, {.size = QSize(3, 1)}),
                Mentions("--section"));
}

TEST(Listings, NoRowIsLostSilently)
{
    EXPECT_THAT(reading("10 DATA \"WWW\"\n20 DATA \"WTW\"\n30 DAT \"WWW\""),
                Mentions("BASIC line 30"));
    EXPECT_THAT(reading("10 DATA \"WWW\"\n20 DATA \"WTW\"\n30 DATA \"www\""),
                Mentions("BASIC line 30"));
    EXPECT_THAT(reading("10 DATA \"www\"\n20 DATA \"WTW\"\n30 DATA \"WWW\""),
                Mentions("BASIC line 10"));
    EXPECT_THAT(reading("10 DATA 1,2,\n3,4\n20 DATA 5,6,\n7,8"), Mentions("Line 2"));
    EXPECT_THAT(reading("10 DATA 1,2,3\n20 DATA 1,,3"), Mentions("BASIC line 20"));
    EXPECT_THAT(reading("10 DATA \"WWW\"\n20 DATA \"WTW\"\n30 DATA 7,7,7"),
                Mentions("1 rows of colours"));
    EXPECT_THAT(reading(written(sampleFloor(), "basic-hex").replace("C720E6", "C721E6")),
                Mentions("BASIC line 1070: The checksum"));
    EXPECT_THAT(reading(written(sampleFloor(), "basic-data").replace("1090", "1090 REM")),
                Mentions("promises 81"));
}

TEST(Listings, MeikyusDataIsFoundAfterAMerge)
{
    const QByteArray merged =
        "10 DATA 1,2,3\n" + written(sampleFloor(), "basic-data") + "5000 DATA 4,5,6\n";
    EXPECT_EQ(readFrom(merged, "basic"), sampleFloor());
    EXPECT_EQ(readFrom(written(sampleFloor(), "basic").replace("\r\n", " "), "basic"),
              sampleFloor());
}

TEST(Text, IsReadAsEditorsSaveIt)
{
    for (const char* text :
         {"WWW\nWTW", "Floor 1\r\rWWW  \rWTW\r\r", "B1\nWWW\nWTW\n777\n707", "    ###\n    #T#\n",
          "WWW\n\nWTW\n", "地下一階\n■■■\n■宝■\n\n白白白\n白黒白", "WWW\nWTW\n\n7,7,7\n7, 0, 7"})
        EXPECT_EQ(reading(text), small) << text;
    EXPECT_EQ(reading("WWW\nW.W\n\nB2\nW.W\nWWW"), "3x2x2 c7c7c7c700c7c700c7c7c7c7");
}

TEST(Text, RowsThatAlternateWithTheirColoursKeepTheirFloors)
{
    EXPECT_EQ(reading("WW\n12\nWT\n34\n\nTW\n56\nWW\n77"), "2x2x2 c1c2c35455c6c7c7");
}

TEST(Text, IsRefusedByLine)
{
    EXPECT_THAT(reading("WWWW\nWW\nWWWW"), Mentions("Line 2: This row has 2"));
    EXPECT_THAT(reading("W?WW\nW..W\nWWWW"), Mentions("Line 1"));
    EXPECT_THAT(reading("WWWW\nW..W\nwwww"), Mentions("Line 3"));
    EXPECT_THAT(reading("WW\nWW\n\nWW\nWW\nWW"), Mentions("Line 4"));
}

TEST(Csv, IsReadAsSpreadsheetsSaveIt)
{
    for (const char* text : {
             "199\t199\t199\n199\t80\t199",
             "sep=;\r\n\"199\";\"199\";\"199\";\r\n199,0;80,0;199,0;\r\n;;;\r\n",
             "\"My map,\nfloor 1\",,,\n,,,\n,199,199,199\n,199.0, 80 ,199",
             ",0,1,2\n0,199,199,199\n1,199,80,199",
             "A,B,C\nC7,C7,C7\nC7,50,C7",
             "1.99E+02,1.99E+02,1.99E+02\n199,8.00E+01,199",
             "W,W,W\nW,T,W\n\n7,7,7\n7,0,7",
         })
        EXPECT_EQ(reading(text, "csv"), small) << text;
    EXPECT_EQ(reading("W,W,W\nW,,", "csv"), "3x2x1 c7c7c7c70000");
}

TEST(Csv, IsRefusedByLine)
{
    EXPECT_THAT(reading("1,2,3\n1,2\n1,2,3", "csv"), Mentions("Line 2"));
    EXPECT_THAT(reading("1,2,3\n1,-1,3", "csv"), Mentions("\"-1\""));
    EXPECT_THAT(reading("1,2,3\n1,,3", "csv"), Mentions("Line 2"));
    EXPECT_THAT(reading("1,2,3\n1,2.5,3", "csv"), Mentions("\"2.5\""));
    EXPECT_THAT(reading("1,2,3\n1,99999999999999999999,3", "csv"), Mentions("Line 2"));
}

Layout randomLayout(QRandomGenerator& random)
{
    QString codes = "0123456789ABCDEF";
    QString symbols = "!#$%&'()*+-/0189:;<=>?@ADFMRZ[\\]^_`az{|}~";
    std::shuffle(codes.begin(), codes.end(), random);
    std::shuffle(symbols.begin(), symbols.end(), random);
    return Layout::custom(codes, symbols.left(kindCount));
}

TEST(Formats, EveryReadableOneBringsRandomDungeonsBack)
{
    QRandomGenerator random(13);
    for (int trial = 0; trial < 120; ++trial) {
        Dungeon dungeon =
            randomDungeon(random, std::array{QSize(2, 2), QSize(20, 20), QSize(256, 2),
                                             QSize(2, 100)}[trial % 4]);
        dungeon = withRandomExtras(dungeon, random, optionsNumbered(trial % 5 < 2 ? 0 : trial / 5));
        const Layout layout =
            std::array{Layout::standard(), Layout::sequential(), randomLayout(random)}[trial % 3];
        for (const Format& format : allFormats()) {
            // Sound is slow, and has tests of its own.
            if (!format.isReadable() || &format == findFormat("wav")
                || (format.has(Format::CellsOnly) && imageSize(dungeon) > dungeon.cellCount()))
                continue;
            const ReadOptions options = !format.has(Format::Bare)
                                          ? ReadOptions()
                                          : ReadOptions{.size = dungeon.size(),
                                                        .layout = layout,
                                                        .has = dungeon.options()};
            const QByteArray bytes = written(dungeon, format.id, {.layout = layout});
            ASSERT_EQ(refusalOf([&] {
                          EXPECT_EQ(readFrom(bytes, format.id, options).floors(), dungeon.floors())
                              << format.id;
                      }),
                      "(no error)")
                << bytes.left(600).constData();
        }
    }
}

QByteArray mutated(QByteArray bytes, QRandomGenerator& random)
{
    const QByteArray telling("\",:;'&\n\r 0-9W\xD3\xFF\0", 16);
    for (int count = 1 + random.bounded(4); count > 0 && !bytes.isEmpty(); --count) {
        const qsizetype at = random.bounded(bytes.size());
        switch (random.bounded(5)) {
        case 0: bytes[at] = char(random.bounded(256)); break;
        case 1: bytes.insert(at, telling[random.bounded(telling.size())]); break;
        case 2: bytes.remove(at, 1 + random.bounded(12)); break;
        case 3: bytes.insert(at, bytes.mid(random.bounded(bytes.size()), 30)); break;
        default: bytes.truncate(at + random.bounded(bytes.size())); break;
        }
    }
    return bytes;
}

TEST(Formats, MutatedInputIsReadOrRefusedCleanly)
{
    QList<Input> inputs;
    for (const QFileInfo& file : QDir(dataPath("ordinary")).entryInfoList(QDir::Files))
        inputs << Input{readFile(file.filePath()), file.fileName()};
    for (const char* name : {"castle", "catacombs"})
        inputs << Input{projectBytes({example(name), {{.format = "t88", .path = "a.t88"}}}),
                        "a.meikyu"};
    for (const QFileInfo& file : QDir(dataPath("foreign")).entryInfoList(QDir::Files))
        inputs << Input{readFile(file.filePath()), file.fileName()};
    for (const Format& format : allFormats()) {
        if (!format.isReadable() || &format == findFormat("wav"))
            continue;
        inputs << Input{written(example("castle"), format.id), {}, {.format = format.id}};
        if (!format.has(Format::CellsOnly))
            inputs << Input{written(example("catacombs"), format.id),
                            {},
                            {.format = format.id, .has = optionsNumbered(7)}};
    }

    QRandomGenerator random(14);
    int refused = 0;
    for (int trial = 0; trial < 6000; ++trial) {
        Input input = inputs[trial % inputs.size()];
        input.bytes = mutated(input.bytes, random);
        input.options.size = random.bounded(2) == 0 ? std::optional(QSize(9, 9)) : std::nullopt;
        try {
            const Dungeon dungeon = readDungeon(input).project.dungeon;
            ASSERT_EQ(readFrom(written(dungeon, "project"), "project").floors(), dungeon.floors());
        } catch (const Error&) {
            ++refused;
        }
    }
    EXPECT_GT(refused, 3000);
}

const QString mapLines = "100 DATA \"WWWWWWW\"\n110 DATA \"WU   TW\"\n120 DATA \"WWWWWWW\"\n";
const QString numberRows = "199,199,199,199\n199,0,0,199\n199,199,199,199\n";

TEST(Listings, ADamagedRowAtEitherEndIsRefusedByLine)
{
    for (const char* last :
         {"13O DATA \"WWWWWWW\"", "l30 DATA \"WWWWWWW\"", "130 DATA \"wwwwww\"",
          "200 DATA \"WWWWWW\"", "200 DATA \"77777\"\n210 DATA \"7000007\"\n220 DATA \"7777777\""})
        EXPECT_THAT(reading(mapLines + last), Mentions("Line 4")) << last;
    EXPECT_THAT(reading(mapLines + "130 DATA\n\"WWWWWWW\""), Mentions("Line 5"));
    EXPECT_THAT(reading("5 REM\n10 DATA \"WWWWWW\"\n" + mapLines), Mentions("BASIC line 10"));
    EXPECT_THAT(bytesIn("10 DATA 1,2,3,4\n20 DATA 1,2,3,4\n30 DATA l,l,l,4"),
                Mentions("BASIC line 30"));
}

TEST(Listings, OtherDataAfterAMapIsNotItsColours)
{
    for (const char* after : {"190 REM DX,DY\n200 DATA 0,-1,1,0,0,1,-1,0", "130 DATA 1,1,2",
                              "200 DATA 20,35,50,80,99,120,250"})
        EXPECT_EQ(reading(mapLines + after), reading(mapLines)) << after;
}

TEST(Listings, ColoursMayComeFirstOrBeWrapped)
{
    EXPECT_EQ(reading("10 DATA \"666\"\n20 DATA \"606\"\n30 DATA \"WWW\"\n40 DATA \"WTW\""),
              "3x2x1 c6c6c6c650c6");
    EXPECT_EQ(reading("10 DATA \"WWW\"\n20 DATA \"WTW\"\n30 DATA 6,6,6,6\n40 DATA 0,6"),
              "3x2x1 c6c6c6c650c6");
}

TEST(Text, TellsTitlesFromDamagedRowsAndRowsOfPassages)
{
    const QString map = "WWWWWWW\nW     W\nWWWWWWW\n";
    EXPECT_EQ(reading("Floor 1\n=======\n" + map), reading(map));
    EXPECT_THAT(reading("1F\n" + map + "7777777\n7000007\n7777777\n2F\n" + map
                        + "7777777\n7000007\n7777777"),
                Mentions("7x3x2"));
    EXPECT_THAT(reading(map + "       \n" + map), Mentions("7x7x1"));
    EXPECT_THAT(reading(map + "W xxx x\n" + map), Mentions("Line 4"));
    EXPECT_THAT(reading("wwwwwww\n" + map), Mentions("Line 1"));
}

TEST(Csv, TellsTitlesAndHeadingsFromDamagedRows)
{
    EXPECT_THAT(reading("B1,,,\n" + numberRows + "2F\n" + numberRows, "csv"), Mentions("4x3x2"));
    EXPECT_THAT(reading(",A,B,C\n1,9,9,9\n2,9,0,9\n\n,A,B,C\n1,9,9,9\n2,9,0,9", "csv"),
                Mentions("3x2x2"));
    EXPECT_THAT(reading(numberRows + "x,x,x,199\n" + numberRows, "csv"), Mentions("Line 4"));
    EXPECT_THAT(reading(numberRows + "#REF!,#REF!,#REF!,#REF!", "csv"), Mentions("Line 4"));
    EXPECT_THAT(reading("199.199.199.199\n" + numberRows, "csv"), Mentions("Line 1"));
    EXPECT_THAT(bytesIn("80,80\n00,10", "csv"), Mentions("--radix"));
    EXPECT_THAT(reading("W,W\n,\nW,W", "csv", {.size = QSize(2, 3)}), Mentions("2x3x1"));
}

} // namespace
} // namespace meikyu
