#include "core/base/Bytes.h"
#include "core/pc8001/tape/TapeRecords.h"
#include "tests/cli/CliTest.h"
#include "tests/support/Stories.h"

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

} // namespace
} // namespace meikyu
