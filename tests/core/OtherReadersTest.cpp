#include "tests/support/Dungeons.h"
#include "tests/support/Scratch.h"

// Other people's programs must get the same bytes out of what Meikyu writes.

namespace meikyu {
namespace {

class OtherReaders : public testing::Test, public Scratch {
protected:
    OtherReaders()
    {
        QRandomGenerator random(11);
        dungeon = withRandomExtras(randomDungeon(random, {60, 5}), random, optionsNumbered(7));
        dungeon.editFloor(0).setName("=\"地下\": */ #error /* \\\n DB 1 <b> ?\?/");
    }

    Dungeon dungeon;
};

TEST_F(OtherReaders, MinimodemHearsTheTape)
{
    const QByteArray program = "10 PRINT \"HELLO\"\n";
    write("map.wav", writtenWith(program, dungeon, "wav"));
    const Ran ran =
        shell("minimodem --rx -q -M 2400 -S 1200 --startbits 1 --stopbits 2 -8 -f map.wav 600");
    EXPECT_EQ(ran.out, writtenWith(program, dungeon, "cmt"));
}

TEST_F(OtherReaders, SrecCatReadsTheIntelHex)
{
    write("map.hex", written(dungeon, "hex"));
    EXPECT_EQ(shell("srec_cat map.hex -intel -offset -0xE000 -o - -binary").out, imageOf(dungeon));
}

TEST_F(OtherReaders, PasmoAssemblesTheSource)
{
    write("map.asm", written(dungeon, "asm") + "        DB MAP_WIDTH,KIND_CLOSED_DOOR,MAP/256\n");
    ASSERT_EQ(shell("pasmo map.asm map.bin").status, 0);
    EXPECT_EQ(read("map.bin"), imageOf(dungeon) + char(dungeon.width()) + "\x0E\xE0");
}

TEST_F(OtherReaders, TheCCompilerTakesTheHeader)
{
    write("map.h", written(dungeon, "c"));
    write(
        "main.c",
        "#include <stdio.h>\n#include \"map.h\"\nint main(void) { fwrite(meikyu_map, 1, sizeof meikyu_map, stdout); return KIND_WALL; }\n");
    // Compilers for the Z80 may know only the oldest standard.
    for (const QString standard : {"c89", "c23"}) {
        const Ran ran = shell("gcc -std=" + standard
                              + " -pedantic -Wall -Wno-trigraphs -Werror main.c -o main && ./main");
        EXPECT_EQ(ran.out, imageOf(dungeon)) << qPrintable(ran.err);
        EXPECT_EQ(ran.status, 12);
    }
}

} // namespace
} // namespace meikyu
