#include "core/base/Bytes.h"
#include "core/pc8001/tape/TapeRecords.h"
#include "tests/cli/CliTest.h"
#include "tests/support/Stories.h"

#include <QJsonArray>

namespace meikyu {
namespace {

class StoryCli : public Cli {
protected:
    StoryCli() { write("story.meikyu", readFile(dataPath("stories/key-and-door.meikyu"))); }
};

TEST_F(StoryCli, AGameIsOneBlockThatStartsAtItsFirstAddress)
{
    const QJsonObject result = json("game story.meikyu game.cmt");
    const QList<pc8001::TapeFile> files = pc8001::filesOnTape(read("game.cmt"));
    ASSERT_EQ(files.size(), 1);
    EXPECT_EQ(files[0].contents, gameBlockOf(sampleStory("key-and-door")).bytes);
    EXPECT_EQ(files[0].address, result["first"].toInt());
    EXPECT_EQ(result["start"], 0x8021);
    EXPECT_LE(result["last"].toInt(), 0xE3FF);
    EXPECT_TRUE(result.contains("party") && result.contains("mode"));
    EXPECT_THAT(cli("game story.meikyu game.t88").err, Mentions("MON\n    L\n    G8021"));
}

TEST_F(StoryCli, ATapeCanStartItself)
{
    cli("game story.meikyu game.cmt --self-start");
    const pc8001::TapeFile stub = pc8001::filesOnTape(read("game.cmt")).at(0);
    EXPECT_EQ(stub.address, 0xEA68);
    EXPECT_EQ(stub.contents.mid(0xEAC0 - 0xEA68), QByteArray("L\rG8021\r") + '\0');
    EXPECT_THAT(refusal("game floor.meikyu game.cmt --self-start"),
                Mentions("Only a tape of the engine"));
}

TEST_F(StoryCli, AnN80StartsAsAnEmulatorStartsIt)
{
    cli("game floor.meikyu game.n80");
    const QByteArray ram = read("game.n80");
    ASSERT_EQ(ram.size(), 0x7F40);
    const auto machine = std::make_unique<pc8001::Machine>();
    machine->boot({reinterpret_cast<const z80::Byte*>(ram.constData()), size_t(ram.size())}, 0x8000,
                  0xFF3D);
    machine->cpu.sp.set(wordAt(ram, 0x7F3E));
    machine->run(pc8001::tStatesPerSecond);
    EXPECT_EQ(machine->cpu.memory[engine::build().mode], engine::ModeText);
}

TEST_F(StoryCli, ExportsOfTheMapAloneSaySoAndHaveTheSameBytes)
{
    EXPECT_THAT(cli("convert story.meikyu map.bin").err, Mentions("the story is not in it"));
    EXPECT_EQ(read("map.bin").size(), 7 * 5);
    EXPECT_THAT(cli("game story.meikyu game.cmt --engine basic").err,
                testing::AllOf(Mentions("RUN"), Mentions("the story is not in it")));
    EXPECT_THAT(cli("game floor.meikyu game.cmt --engine z80").err, Mentions("G8021"));
    EXPECT_THAT(refusal("game story.meikyu game.n80 --engine basic"), Mentions("choice of engine"));
}

TEST_F(StoryCli, SolveGivesAPathAndCheckGivesThatToATrap)
{
    const QJsonObject solved = json("solve " + dataPath("stories/wall-switch.meikyu"));
    EXPECT_EQ(solved["steps"].toInt(), solved["path"].toArray().size());
    EXPECT_TRUE(solved["path"].toArray().contains(
        QJsonObject{{"move", "west"}, {"choices", QJsonArray{1}}}));
    EXPECT_THAT(cli("solve story.meikyu").out,
                Mentions("B1 (3,3): Get KEY\nB1 (4,1): Use KEY\nB1 (5,1): Win"));
    EXPECT_EQ(cli("solve " + dataPath("stories/key-behind-its-door.meikyu")).status, 1);
    const QJsonObject trap =
        json("check " + dataPath("stories/one-key-two-doors.meikyu"))["problems"]
            .toArray()
            .at(0)
            .toObject();
    EXPECT_EQ(trap["id"], "soft-lock");
    EXPECT_EQ(trap["path"].toArray().last().toObject()["move"], "south");
}

TEST_F(StoryCli, AGeneratedGameIsProvedAndPlaytested)
{
    cli("generate --story --floors 2 new.meikyu");
    EXPECT_THAT(cli("check new.meikyu").out, Mentions("Proved"));
    const QJsonObject balance = json("playtest new.meikyu --runs 2");
    EXPECT_EQ(balance["wins"], 2);
    EXPECT_EQ(balance["floors"].toArray().size(), 2);
}

} // namespace
} // namespace meikyu
