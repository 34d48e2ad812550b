#include "tests/cli/CliTest.h"

#include <QDir>
#include <QFile>

namespace meikyu {
namespace {

class Building : public Cli {
protected:
    /// Saves game/a.meikyu with these targets, whose paths count from that folder.
    void saveWith(QList<Target> targets, const Dungeon& dungeon = sampleFloor())
    {
        for (Target& target : targets) {
            for (QString* each : {&target.path, &target.programPath})
                *each = each->isEmpty() ? QString() : QDir::cleanPath(path("game/" + *each));
        }
        write("game/a.meikyu", projectBytes({dungeon, targets}, path("game/a.meikyu")));
    }
};

TEST_F(Building, WritesEveryTargetThatItKnows)
{
    saveWith({{.path = "out/a.bin"},
              {.format = "d88", .path = "a.d88"},
              {.format = "basic", .path = "a.bas"},
              {.format = "t88", .path = "a.t88", .game = true}});
    const QJsonValue targets = json("build game/a.meikyu")["targets"];
    EXPECT_EQ(targets[2]["draw"], 0xDFF9);
    EXPECT_EQ(read("game/out/a.bin"), image);
    EXPECT_EQ(read("game/a.bas"), written(sampleFloor(), "basic"));
    EXPECT_EQ(read("game/a.t88"), written(sampleFloor(), "t88", {.game = true}));
    EXPECT_THAT(cli("build game/a.meikyu").err, Mentions("a.d88 was not written"));
    EXPECT_THAT(refusal("build floor.meikyu"), Mentions("no target"));
}

TEST_F(Building, ReplacesOnlyWhatThisProjectWroteAndNobodyHasChanged)
{
    const QList<Target> targets{{.path = "a.bin"}, {.format = "basic", .path = "a.bas"}};
    saveWith(targets);
    ASSERT_EQ(cli("build game/a.meikyu").status, 0);
    saveWith(targets, Dungeon());
    ASSERT_EQ(cli("build game/a.meikyu").status, 0);

    saveWith(targets);
    write("game/copy.meikyu", read("game/a.meikyu"));
    EXPECT_THAT(refusal("build game/copy.meikyu"), Mentions("--force"));
    write("game/a.bas", read("game/a.bas") + "9000 REM MINE\r\n");
    EXPECT_THAT(refusal("build game/a.meikyu"), Mentions("a.bas: This project did not write"));
    EXPECT_EQ(read("game/a.bin"), imageOf(Dungeon())) << "A refusal changes no file";
    EXPECT_EQ(cli("build game/a.meikyu --force").status, 0);
    EXPECT_EQ(read("game/a.bin"), image);
}

TEST_F(Building, StaysInTheProjectsFolderUnlessTold)
{
    skipUnlessOnLinux("it makes symbolic links");
    QDir(path()).mkpath("game");
    QFile::link(path("docs"), path("game/link"));
    QFile::link(path("docs/new.bin"), path("game/dangling.bin"));
    write("docs/thesis.txt", "precious");
    for (const char* name : {"../docs/thesis.txt", "link/new.bin", "dangling.bin"}) {
        saveWith({{.path = name}});
        EXPECT_THAT(refusal("build game/a.meikyu --force"), Mentions("--allow-outside")) << name;
    }
    EXPECT_EQ(cli("build game/a.meikyu --allow-outside").status, 0);
    EXPECT_EQ(read("docs/new.bin"), image);
    saveWith({{.path = "../docs/thesis.txt"}});
    EXPECT_THAT(refusal("build game/a.meikyu --allow-outside"), Mentions("--force"));
    EXPECT_EQ(read("docs/thesis.txt"), "precious");
}

TEST_F(Building, NeverWritesOverTheProjectOrOneFileTwice)
{
    saveWith({{.path = "a.meikyu"}});
    EXPECT_THAT(refusal("build game/a.meikyu --force"), Mentions("project's own file"));
    saveWith({{.path = "a.bin"}, {.format = "hex", .path = "a.bin"}});
    EXPECT_THAT(refusal("build game/a.meikyu"), Mentions("Two targets"));
}

TEST_F(Building, AnEditedStarterIsLeftAloneAndGoesOnTheTape)
{
    saveWith({{.format = "starter", .path = "a.bas", .game = true},
              {.format = "cmt", .path = "a.cmt", .programPath = "a.bas", .game = true}});
    ASSERT_EQ(cli("build game/a.meikyu").status, 0);
    const QByteArray edited = read("game/a.bas").replace("OUCH", "ITAI");
    write("game/a.bas", edited);
    EXPECT_EQ(cli("build game/a.meikyu --force").status, 0);
    EXPECT_EQ(read("game/a.bas"), edited);
    EXPECT_TRUE(read("game/a.cmt").contains("ITAI"));

    saveWith({{.format = "starter", .path = "a.bas", .game = true}, {.path = "a.bin"}});
    EXPECT_THAT(cli("build game/a.meikyu").err, Mentions("a.bas was not written"));
}

TEST_F(Building, ACopyThatMatchesTheOriginalsFileDoesNotTakeItOver)
{
    saveWith({{.path = "a.bin"}});
    cli("build game/a.meikyu");
    cli("convert game/a.meikyu game/copy.meikyu");
    EXPECT_EQ(cli("build game/copy.meikyu").status, 0);
    cli("convert game/copy.meikyu game/copy.meikyu --layout classic");
    EXPECT_THAT(refusal("build game/copy.meikyu"), Mentions("--force"));
}

TEST_F(Building, ConvertTakesTheFirstTargetAndGameTheFirstGame)
{
    saveWith({{.address = 0xD000}, {.format = "cmt", .address = 0xC000, .game = true}});
    EXPECT_EQ(json("convert game/a.meikyu x.cmt")["map"], 0xD000);
    EXPECT_EQ(json("game game/a.meikyu x.cmt")["map"], 0xC000);
}

TEST_F(Cli, ConvertNeverDropsFloorsInPlaceOrReplacesAnEditedStarter)
{
    write("two.meikyu", written(Dungeon({3, 3}, 2), "project"));
    EXPECT_THAT(refusal("convert two.meikyu ./two.meikyu --floor 2"), Mentions("being read"));
    EXPECT_EQ(cli("convert two.meikyu two.meikyu --address D000").status, 0);
    EXPECT_EQ(json("info two.meikyu")["floors"], 2);

    const QByteArray edited = written(sampleFloor(), "starter").replace("OUCH", "\xB2\xC0\xB2");
    write("game.bas", edited);
    for (const char* options : {"", " --to bin", " --to project"})
        EXPECT_THAT(refusal(QString("convert floor.meikyu game.bas") + options),
                    Mentions("has been edited"));
    EXPECT_EQ(read("game.bas"), edited);
}

TEST_F(Cli, WritingToANamedStreamAppendsAsTheShellAsked)
{
    write("log", "old\n");
    shell(
        R"(ln -s /dev/stdout link; for out in /dev/stdout /dev/fd/1 link; do "$cli" convert floor.meikyu $out --to bin >> log; done)");
    EXPECT_EQ(read("log"), "old\n" + image.repeated(3));
}

TEST_F(Cli, AProjectSavedThroughALinkedFolderKeepsItsProgram)
{
    skipUnlessOnLinux("it makes symbolic links");
    write("game.bas", "10 REM MINE\n");
    QDir(path()).mkpath("deep/real");
    QFile::link(path("deep/real"), path("link"));
    ASSERT_EQ(cli("convert floor.meikyu link/a.meikyu --program game.bas").status, 0);
    for (const char* folder : {"link", "deep/real"})
        EXPECT_TRUE(cli(QString("convert %1/a.meikyu - --to cmt").arg(folder)).out.contains("MINE"))
            << folder;
}

TEST_F(Cli, ACustomLayoutReadsBackAsTextAndByItsProject)
{
    write("a.meikyu", readFile(dataPath("custom-layout.meikyu")));
    const QByteArray standard = cli("convert a.meikyu - --to bin").out;
    cli("convert a.meikyu a.txt --layout custom");
    cli("convert a.meikyu a.bin --layout custom");
    EXPECT_EQ(cli("convert a.txt - --to bin").out, standard);
    EXPECT_EQ(cli("convert a.bin - --to bin --size 16x16 --from-layout a.meikyu").out, standard);
    EXPECT_EQ(standard.size(), 256);
}

} // namespace
} // namespace meikyu
