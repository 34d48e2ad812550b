#include "tests/cli/CliTest.h"

#include <QRegularExpression>

namespace meikyu {
namespace {

TEST_F(Cli, EverySampleGivesTheAnswerInTheIndex)
{
    int count = 0;
    for (const QString& row : QString(readFile(dataPath("INDEX.tsv"))).split('\n')) {
        const QStringList fields = row.split('\t');
        if (!fields[0].contains('/'))
            continue;
        ++count;
        const Ran ran =
            cli(QString("convert \"%1\" - --to bin %2").arg(dataPath(fields[0]), fields[1]));
        if (fields[0].startsWith("ordinary")) {
            EXPECT_EQ(ran.out, image) << qPrintable(ran.err);
        } else {
            EXPECT_EQ(ran.status, 2) << qPrintable(row);
            EXPECT_THAT(ran.err.section(": ", 1), Mentions(fields[2].section('\'', 1, 1)));
        }
    }
    EXPECT_EQ(count, 28);
}

/// Rows of # and . as they are in a file, or as the text format writes them.
QStringList wallsIn(QString text)
{
    return text.replace('#', 'W').split('\n').filter(QRegularExpression("^[W.]+$"));
}

TEST_F(Cli, AProjectImportedFromValuesWithCommasOpensAgain)
{
    write("map.csv", "rock;rock;rock\nrock;0,50;rock\nrock;rock;rock\n");
    ASSERT_EQ(cli("convert map.csv map.meikyu --legend guess").status, 0);
    EXPECT_EQ(json("info map.meikyu")["floors"], 1);
}

TEST_F(Cli, OtherPeoplesMapsGiveTheAnswersInTheirIndex)
{
    int count = 0;
    for (const QString& row : QString(readFile(dataPath("foreign/INDEX.tsv"))).split('\n')) {
        const QStringList fields = row.split('\t');
        const auto answer =
            QRegularExpression(R"(^(two floors: )?the walls of (\w+\.txt))").match(fields.value(2));
        if (!answer.hasMatch())
            continue;
        ++count;
        QStringList wanted = wallsIn(readFile(dataPath("foreign/" + answer.captured(2))));
        if (answer.hasCaptured(1))
            wanted += QStringList(wanted.rbegin(), wanted.rend());

        const QString command =
            QString("convert \"%1\" - --to text").arg(dataPath("foreign/" + fields[0]));
        Ran ran = cli(command);
        if (ran.status != 0 && fields[1] == "yes") {
            EXPECT_THAT(ran.err, testing::AnyOf(Mentions("--legend"), Mentions("--section")));
            ran = cli(command + " --legend guess");
        }
        EXPECT_EQ(wallsIn(ran.out), wanted) << qPrintable(row + ran.err);
    }
    EXPECT_EQ(count, 14);
}

TEST_F(Cli, ADrawingATuneAndAPictureGiveTheAnswersInTheirIndex)
{
    const auto sample = [](const QString& name) { return '"' + dataPath("foreign/" + name) + '"'; };
    EXPECT_EQ(cli("convert " + sample("plus-minus.txt") + " - --to bin").out.toHex(),
              QByteArray(24, '0')
                  + "ccc0ccc0"
                    "0cc0000c"
                    "0c0cc000");
    EXPECT_THAT(refusal("info " + sample("tune-only.bas")), Mentions("There is no map"));
    EXPECT_THAT(refusal("info " + sample("pixels.png")), Mentions("This is a picture"));
}

TEST_F(Cli, GivesAMapBackInItsOwnNumbers)
{
    const QByteArray rows = "1,1,1,1\r\n1,0,0,1\r\n1,1,1,1\r\n";
    write("map.csv", rows);
    EXPECT_THAT(cli("convert map.csv map.meikyu").err, Mentions("legend wall=1,passage=0"));
    EXPECT_EQ(cli("convert map.meikyu - --to csv --to-legend imported").out, rows);
    EXPECT_EQ(cli("convert map.csv - --to csv --legend bytes").out.right(rows.size()), rows);

    cli("convert map.meikyu map.meikyu --to-legend wall=9,*=2");
    EXPECT_THAT(cli("convert map.meikyu - --to csv").out, Mentions("9,2,2,9"));
    EXPECT_THAT(cli("convert map.meikyu - --to csv --to-legend bytes").out,
                Mentions("199,0,0,199"));
    cli("convert map.meikyu map.bas");
    EXPECT_THAT(read("map.bas"), Mentions("DATA9,2,2,9"));
    EXPECT_THAT(refusal("convert map.meikyu a.bas --to basic-hex"), Mentions("--to-legend bytes"));
    EXPECT_THAT(refusal("convert floor.meikyu a.bin --to-legend imported"),
                Mentions("not imported"));
}

TEST_F(Cli, ReportsTheSizeItRead)
{
    EXPECT_THAT(cli("convert - out.bin", "WWW\nW.W\n").err, Mentions("3x2x1"));
}

TEST_F(Cli, NeverWritesOverItsSource)
{
    EXPECT_THAT(refusal("convert floor.bin floor.bin --size 9x9 --to project"),
                Mentions("being read"));
    write("game.bas", "10 END\n");
    cli("convert floor.meikyu with.meikyu --program game.bas");
    EXPECT_THAT(refusal("convert with.meikyu game.bas"), Mentions("your own program"));
    EXPECT_EQ(read("game.bas"), "10 END\n");
}

TEST_F(Cli, ReadsALayoutIntoTheStandardOne)
{
    cli("convert floor.meikyu seq.bin --layout sequential");
    cli("convert floor.meikyu seq.meikyu --layout sequential");
    EXPECT_EQ(cli("convert seq.bin - --to bin --size 9x9 --from-layout sequential").out, image);
    EXPECT_EQ(cli("convert seq.bin - --to bin --size 9x9 --from-layout seq.meikyu").out, image);
}

TEST_F(Cli, ATapeExportSaysWhatToType)
{
    write("maze.bas", "10 CLEAR 300,&HDFFF\n");
    EXPECT_THAT(cli("convert floor.meikyu a.cmt --program maze.bas").err,
                testing::AllOf(Mentions("CLEAR 300,&HDFFF\n    CLOAD\"MAZE\"\n    MON\n    L\n"),
                               Mentions("runs for 0:")));
    EXPECT_THAT(refusal("convert floor.meikyu a.cmt --program maze.bas --address D000"),
                Mentions("maze.bas:1: BASIC line 10"));
    EXPECT_THAT(refusal("convert floor.meikyu a.wav --address E9D0"), Mentions("E9FF"));
}

} // namespace
} // namespace meikyu
