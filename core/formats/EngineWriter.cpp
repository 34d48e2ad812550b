#include "core/formats/EngineWriter.h"

#include "core/base/Bytes.h"
#include "core/formats/WebPage.h"
#include "core/game/GameBlock.h"
#include "core/pc8001/Memory.h"
#include "core/pc8001/tape/TapeTimeline.h"

namespace meikyu {
namespace {

using namespace pc8001;

/// A block for BASIC's work area, which types the rest once it is loaded. Its first byte is the
/// flag that says there are keystrokes waiting.
TapeFile selfStarter()
{
    constexpr int keystrokes = 0xEAC0;
    return {.address = startUpStubAddress,
            .contents = QByteArray(1, 1).leftJustified(keystrokes - startUpStubAddress, 0) + "L\r"
                      + engine::startCommand().toLatin1() + '\r' + '\0'};
}

Output outputOf(const Export& job, const std::function<Output(const QByteArray&)>& wrap)
{
    const GameBlock block = gameBlockOf(job.dungeon, job.progress);
    block.checkPlayable();
    Output output = wrap(block.bytes);
    output.addresses = block.addresses();
    output.notes.prepend(Tr::tr("The game takes %1 of %2 bytes: %3")
                             .arg(block.bytes.size())
                             .arg(block.room)
                             .arg(block.usageText()));
    if (!job.target.programPath.isEmpty())
        output.notes << Tr::tr("The engine runs no BASIC, so the target's program is left out.");
    return output;
}

} // namespace

Output writeEngineTape(const Export& job, QByteArray (*wrap)(const QList<TapeFile>&))
{
    return outputOf(job, [&](const QByteArray& block) {
        QList<TapeFile> files{{.address = engine::build().origin, .contents = block}};
        QStringList lines{Tr::tr("Type on the PC-8001:"), "MON", "L"};
        QStringList notes;
        if (job.target.startsItself) {
            files.prepend(selfStarter());
            notes << Tr::tr(
                "A tape that starts itself loads in two parts. The emulator XM8 stalls on that in a .cmt, so give it a .t88.");
        } else {
            lines << engine::startCommand();
        }
        return Output{.bytes = wrap(files),
                      .notes = notes,
                      .instructions = runningTimeOf(files) + '\n' + lines.join("\n    ")};
    });
}

Output writeN80(const Export& job)
{
    // The emulator takes SP from the last word, and jumps to the RET before it.
    constexpr int returnAt = 0xFF3D;
    constexpr int stack = returnAt - 2;
    return outputOf(job, [](const QByteArray& block) {
        const int origin = engine::build().origin;
        return Output{(QByteArray(origin - ramStart, 0) + block).leftJustified(stack - ramStart, 0)
                      + littleEndian(origin) + '\xC9' + littleEndian(stack)};
    });
}

Output writeHtml(const Export& job)
{
    return outputOf(job, [&](const QByteArray& block) {
        const QByteArray tape = recordsOf({.address = engine::build().origin, .contents = block});
        return Output{webPageOf(block, tape, job.dungeon.story().value_or(Story()))};
    });
}

} // namespace meikyu
