#include "core/formats/Tape.h"
#include "core/formats/basic/ProgramText.h"
#include "core/formats/basic/Starter.h"
#include "core/pc8001/Memory.h"
#include "core/pc8001/basic/Charset.h"
#include "core/pc8001/basic/Clear.h"
#include "core/pc8001/tape/T88.h"
#include "core/pc8001/tape/TapeSound.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace meikyu {
namespace {

using namespace pc8001;

/// The name that is set, or else one made from the program's file name.
QByteArray tapeNameOf(const ExportSettings& exports)
{
    if (exports.tapeName.isEmpty()) {
        const QString name = QFileInfo(exports.programPath)
                                 .baseName()
                                 .toUpper()
                                 .remove(QRegularExpression("[^A-Z0-9]"));
        return name.isEmpty() ? "GAME" : name.left(tapeNameLength).toLatin1();
    }
    if (exports.tapeName.size() > tapeNameLength || exports.tapeName.contains('"'))
        throw Error(Tr::tr("A name on tape has at most %1 characters, and no quotation mark.")
                        .arg(tapeNameLength));
    return machineText(exports.tapeName, {});
}

QString loadingInstructions(const QList<TapeFile>& files)
{
    QStringList steps{clearStatement(files.last().address)};
    if (files.size() > 1)
        steps << "CLOAD\"" + fromMachineText(files.first().name) + '"';
    steps << "MON" << "L";
    const int seconds = (ticksOf(timelineOf(files)) + ticksPerSecond - 1) / ticksPerSecond;
    return Tr::tr("Type on the PC-8001:") + "\n    " + steps.join("\n    ") + '\n'
         + Tr::tr("Then Ctrl+B returns to BASIC. The tape runs for %1:%2.")
               .arg(seconds / 60)
               .arg(seconds % 60, 2, 10, QChar('0'));
}

/// Makes the tape, and puts it in a container with `wrap`.
Output writeTape(const Dungeon& dungeon, const WriteOptions& options,
                 QByteArray (*wrap)(const QList<TapeFile>&))
{
    const Block block = blockOf(dungeon);
    Load load = block.load;
    QList<TapeFile> files;
    QStringList notes;
    if (options.program || block.hasDraw) {
        const QString path = options.program ? options.program->path : QString();
        const Program program = block.hasDraw ? gameProgram(options.program, dungeon, load)
                                              : readProgram(*options.program);
        const QByteArray tokens = concerning(path, [&] { return tokenise(program); });
        if (isStarter(program) && !block.hasDraw)
            throw Error(
                Tr::tr(
                    "This program calls the routine that draws, which only a game's tape holds. Use Export Game, or the command \"game\"."))
                .inFile(path);
        load.program = int(tokens.size());
        load.strings = stringSpaceOf(program);
        checkFits(load);
        notes = concerning(path, [&] { return checkClears(program, load.first()); });
        if (block.hasDraw && !isStarter(program))
            notes << Tr::tr(
                "The program lacks Meikyu's line 10, so its size and addresses were not refreshed.");
        files << TapeFile{.type = TapeFile::Type::Basic,
                          .name = tapeNameOf(dungeon.exports()),
                          .contents = tokens};
    }
    checkFits(load);
    files << TapeFile{.address = load.first(), .contents = block.bytes};
    return {wrap(files), QStringList(loadingInstructions(files)) + notes, block.addresses()};
}

QByteArray cmtOf(const QList<TapeFile>& files)
{
    QByteArray bytes;
    for (const TapeFile& file : files)
        bytes += recordsOf(file);
    return bytes;
}

} // namespace

Output writeCmt(const Dungeon& dungeon, const WriteOptions& options)
{
    return writeTape(dungeon, options, cmtOf);
}

Output writeT88(const Dungeon& dungeon, const WriteOptions& options)
{
    return writeTape(dungeon, options,
                     [](const QList<TapeFile>& files) { return t88Of(timelineOf(files)); });
}

Output writeWav(const Dungeon& dungeon, const WriteOptions& options)
{
    return writeTape(dungeon, options,
                     [](const QList<TapeFile>& files) { return wavOf(timelineOf(files)); });
}

} // namespace meikyu
