#include "core/pc8001/Block.h"
#include "core/pc8001/machine/OwnFont.h"
#include "core/pc8001/tape/TapeRecords.h"
#include "tests/support/Stories.h"
#include "tests/ui/WindowTest.h"
#include "ui/panels/PreviewPanel.h"
#include "ui/views/MachineScreen.h"

#include <QAbstractButton>
#include <QDockWidget>
#include <QProgressBar>

namespace meikyu {
namespace {

using namespace pc8001;

/// Assembler that copies bytes from the ROM into RAM.
QByteArray copying(const QByteArray& from, int to, qsizetype length)
{
    return " ld hl," + from + "\n ld de," + QByteArray::number(to) + "\n ld bc,"
         + QByteArray::number(length) + "\n ldir\n";
}

/// MAME's screen after two seconds of a ROM of our own, which copies a block into RAM and goes on
/// with `source`.
QImage screenOfMame(const QByteArray& block, int address, const QByteArray& source)
{
    const Scratch scratch;
    scratch.write("block.bin", block);
    scratch.write("boot.asm", "org 0\n di\n ld sp,0F000h\n"
                                  + copying("block", address, block.size()) + source
                                  + "\n jr $\nblock: incbin \"block.bin\"\n ds 6000h-$\n");
    EXPECT_EQ(scratch.run("pasmo", {"boot.asm", "boot.bin"}).status, 0);
    for (const char* name : {"n80v101", "n80v102", "n80v110"})
        scratch.write(QString("roms/pc8001/%1.rom").arg(name), scratch.read("boot.bin"));
    scratch.write("roms/pc8001/font.rom", QByteArrayView(ownFont()).toByteArray());
    for (const char* name : {"disk", "mk2fr_disk"})
        scratch.write(QString("roms/pc8001/%1.rom").arg(name),
                      QByteArray("\xF3\x76").leftJustified(2048, 0));
    scratch.shell(
        "SDL_VIDEODRIVER=dummy /usr/games/mame pc8001 -ramsize 32K -rompath roms -video none -sound none -nothrottle -skip_gameinfo -seconds_to_run 2 -snapshot_directory snap -snapview native -nosnapbilinear");
    return QImage(scratch.path("snap/pc8001/0000.png")).convertToFormat(QImage::Format_RGB32);
}

TEST(Mame, ShowsTheEnginesTitleAsTheBuiltInMachineDoes)
{
    const GameBlock block = gameBlockOf(sampleStory("key-and-door"));
    const int origin = engine::build().origin;
    EXPECT_EQ(screenOfMame(block.bytes, origin, " jp " + QByteArray::number(origin)),
              imageOfScreen(Session(block).screen()));
}

TEST(Mame, ShowsThePreviewDotForDot)
{
    Dungeon dungeon = example("castle");
    dungeon.setStart(Position{1, 9, 0, Direction::East});
    const Block block = blockOf(dungeon, {}, Draw::With);

    // These port writes start an 80x25 colour screen.
    QByteArray source;
    for (
        const QByteArray& write :
        QByteArray(
            "30:01 51:00 68:80 64:00 64:F3 65:B7 65:8B 50:CE 50:98 50:67 50:DE 50:53 51:43 68:C4 51:20")
            .split(' '))
        source += " ld a,0" + write.right(2) + "h\n out (0" + write.left(2) + "h),a\n";
    source += copying("blank", screenAddress, screenRows * bytesPerScreenRow) + " call "
            + QByteArray::number(block.load.address - drawOffset) + "\n jr $\nblank: ds 3000";
    EXPECT_EQ(screenOfMame(block.bytes, block.load.first(), source),
              machineScreen(dungeon, dungeon.start()));
}

TEST_F(Window, ThePreviewHasAPc8001ModeThatCanBePaintedIn)
{
    load(dungeonFrom({"U.W"}));
    auto& preview = find<PreviewPanel>();
    const QImage fine = preview.grab().toImage();
    key("F6");
    EXPECT_NE(preview.grab().toImage(), fine);
    key("V");
    QTest::mouseClick(&preview, Qt::LeftButton, {},
                      {preview.width() / 2, preview.height() * 3 / 10});
    EXPECT_EQ(rows().first(), "U.+");
}

TEST_F(Window, ExportsAPackedGameAndTheGaugeShowsItsSize)
{
    load(Dungeon({20, 20}, 20));
    find<QDockWidget>("bytes-panel").raise();
    EXPECT_THAT(find<QProgressBar>().text(), Mentions("past E9FFh"));
    onDialog([this](QDialog& dialog) {
        findIn<QAbstractButton>(dialog, "packed").click();
        pressEnter(dialog);
    });
    choose("export-game");
    const QList<TapeFile> tape = filesOnTape(scratch.read("Untitled.cmt"));
    ASSERT_EQ(tape.size(), 2);
    const QString expected = QString("Packed: %1 of 2560")
                                 .arg(tape.last().address + tape.last().contents.size() - 0xE000);
    EXPECT_TRUE(eventually([&] { return find<QProgressBar>().text().startsWith(expected); }));
}

TEST_F(Window, AnotherFormatNeverReplacesAnEditedStarter)
{
    onDialog([this](QDialog& dialog) {
        select(dialog, "format", "A game's");
        pressEnter(dialog);
    });
    choose("export-game");
    const QByteArray starter = scratch.read("castle.bas").replace("OUCH", "ITAI");
    scratch.write("castle.bas", starter);

    onDialog([this](QDialog& dialog) {
        select(dialog, "format", "N-BASIC loader");
        pressEnter(dialog);
        dialog.reject();
    });
    onMessage("has been edited");
    choose("export");
    EXPECT_EQ(scratch.read("castle.bas"), starter);
}

} // namespace
} // namespace meikyu
