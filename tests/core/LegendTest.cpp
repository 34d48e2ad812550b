#include "core/base/Error.h"
#include "core/formats/InLegend.h"
#include "core/formats/Write.h"
#include "core/model/Image.h"
#include "tests/support/Dungeons.h"

namespace meikyu {
namespace {

const Dungeon room = dungeonFrom({"WWWW", "W.TW", "WW(W"});

QByteArray inLegend(const char* legend, const char* format)
{
    return written(room, format, {.legend = Legend::parse(legend)});
}

TEST(WritingInALegend, GivesTheGamesOwnValues)
{
    const char* numbers = "wall=1,chest=-1,*=0";
    EXPECT_EQ(inLegend(numbers, "bin").toHex(), "010101010100ff0101010001");
    EXPECT_EQ(inLegend(numbers, "csv"), "1,1,1,1\r\n1,0,-1,1\r\n1,1,0,1\r\n");
    EXPECT_THAT(inLegend(numbers, "basic-data"), Mentions("DATA1,0,-1,1"));
    EXPECT_THAT(inLegend(numbers, "c"), testing::AllOf(Mentions("0x01,0x00,0xFF,0x01,"),
                                                       Mentions("KIND_WALL               1\n")));
    EXPECT_THAT(inLegend(numbers, "asm"), Mentions("DB 001H,000H,0FFH,001H"));
    EXPECT_THAT(inLegend("wall=X,*=space", "basic-data"), Mentions("DATA\"X  X\""));
    EXPECT_EQ(inLegend("wall=X,*=space", "bin"), "XXXXX  XXX X");
}

TEST(WritingInALegend, SaysWhatIsLost)
{
    Dungeon dungeon = room;
    dungeon.setCell({0, 0}, Cell(Kind::Wall, Colour::Red));
    dungeon.setEvent({1, 1}, {.number = 3});
    const Output output = write(dungeon, {.legend = Legend::parse("wall=1,passage=0,*=0")});
    EXPECT_EQ(output.bytes.size(), dungeon.cellCount());
    EXPECT_THAT(output.notes,
                testing::ElementsAre(Mentions("Chest written as Passage: 1"),
                                     Mentions("written as Passage: 1"),
                                     Mentions("colour or mark is left out: 1"),
                                     Mentions("Events and warp targets left out: 1")));
}

TEST(WritingInALegend, RefusesWhatItCannotHold)
{
    EXPECT_THAT(refusalOf([] { inLegend("wall=1,passage=0", "bin"); }),
                Mentions("no value for chest"));
    EXPECT_THAT(refusalOf([] { inLegend("wall=300,*=0", "bin"); }),
                Mentions("\"300\" does not fit in a byte"));
    EXPECT_THAT(refusalOf([] { inLegend("wall==1+1,*=0", "csv"); }),
                Mentions("a number or one character"));
    EXPECT_THAT(refusalOf([] { inLegend("wall=quote,*=0", "basic-data"); }),
                Mentions("quotation mark"));
    EXPECT_THAT(refusalOf([] {
                    written(example("catacombs"), "bin", {.legend = Legend::parse("wall=1,*=0")});
                }),
                Mentions("thin walls"));
}

TEST(WritingInALegend, AnImportedMapsLegendIsKeptAndOffered)
{
    const QByteArray rows = "2,2,2,2\r\n2,1,1,2\r\n2,2,2,2\r\n";
    const Project project = projectFrom(projectBytes(projectFrom(rows, "csv")));
    EXPECT_TRUE(project.firstTarget().legend.isEmpty());
    EXPECT_EQ(written(project.dungeon, "csv", {.legend = offeredLegendOf(project)}), rows);
}

TEST(WritingInALegend, AKindWithSeveralValuesGetsItsCommonestAndTheOthersAreNamed)
{
    const Project project =
        projectFrom("XXXX\nXP X\nX  X\nXXXX", "text", {.values = ReadOptions::Values::AsGuessed});
    const Output output = write(project.dungeon, {.legend = offeredLegendOf(project)});
    EXPECT_EQ(output.bytes, "XXXXX  XX  XXXXX");
    EXPECT_THAT(output.notes, testing::ElementsAre(Mentions("\"P\" stands for Passage too")));
}

/// A different value for each kind.
Legend randomLegend(QRandomGenerator& random, bool isNumbers)
{
    QStringList values =
        QString("!#$%&'()*+,-./019:;<=>?@ADWZ[\\]^_`az{|}~ ").split(QString(), Qt::SkipEmptyParts);
    if (isNumbers)
        values = QString("0 1 2 3 4 5 9 10 11 16 20 64 99 100 128 199 200 255").split(' ');
    std::shuffle(values.begin(), values.end(), random);
    Legend legend;
    for (const KindInfo& info : kindTable)
        legend.entries << Legend::Entry{info.kind, values[int(info.kind)]};
    return legend;
}

TEST(WritingInALegend, RandomMapsComeBackInRandomLegends)
{
    QRandomGenerator random(21);
    for (int trial = 0; trial < 200; ++trial) {
        const Dungeon dungeon = randomDungeon(random, {trial % 2 == 0 ? 6 : 40, 6});
        const bool isNumbers = trial % 4 < 2;
        const Legend legend = randomLegend(random, isNumbers);
        ASSERT_EQ(Legend::parse(legend.text()), legend) << qPrintable(legend.text());
        for (const QString format : {"basic-data", "c", "asm", isNumbers ? "csv" : "text"}) {
            const QByteArray text = written(dungeon, format, {.legend = legend});
            // CSV goes without a remark where it can.
            const ReadOptions options = format == "csv"
                                          ? ReadOptions{.size = dungeon.size(), .legend = legend}
                                          : ReadOptions();
            ASSERT_EQ(refusalOf([&] {
                          const Dungeon back = readFrom(text, format, options);
                          ASSERT_EQ(back.floorCount(), dungeon.floorCount());
                          for (int floor = 0; floor < back.floorCount(); ++floor)
                              ASSERT_EQ(rowsOf(back.floor(floor)), rowsOf(dungeon.floor(floor)));
                      }),
                      "(no error)")
                << text.constData();
        }
    }
}

} // namespace
} // namespace meikyu
