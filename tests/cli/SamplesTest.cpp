#include "tests/cli/CliTest.h"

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
