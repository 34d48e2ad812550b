#include "core/formats/Bin.h"
#include "core/formats/EngineWriter.h"
#include "core/formats/Tape.h"
#include "core/formats/basic/ProgramCheck.h"
#include "core/formats/basic/ProgramText.h"
#include "core/formats/basic/SetUpLines.h"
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
QByteArray tapeNameOf(const Target& target)
{
    if (target.tapeName.isEmpty()) {
        const QString name = QFileInfo(target.programPath)
                                 .baseName()
                                 .toUpper()
                                 .remove(QRegularExpression("[^A-Z0-9]"));
        return name.isEmpty() ? "GAME" : name.left(tapeNameLength).toLatin1();
    }
    if (target.tapeName.size() > tapeNameLength || target.tapeName.contains('"'))
        throw Error(Tr::tr("A name on tape has at most %1 characters, and no quotation mark.")
                        .arg(tapeNameLength));
    return machineText(target.tapeName, {});
}

QString loadingInstructions(const QList<TapeFile>& files)
{
    const bool hasProgram = files.size() > 1;
    QStringList lines{runningTimeOf(files)};
    QStringList steps{clearStatement(files.last().address)};
    if (hasProgram) {
        lines << Tr::tr("The name after CLOAD must match in case: capitals need SHIFT.");
        steps << "CLOAD\"" + fromMachineText(files.first().name) + '"';
    }
    steps << "MON" << "L" << Tr::tr("(press Ctrl+B; with an SD-card loader, Ctrl+C)");
    if (hasProgram)
        steps << "RUN";
    return (lines << Tr::tr("Type on the PC-8001:")).join('\n') + "\n    " + steps.join("\n    ");
}

/// What goes on a tape: the block, and the program, if any, that comes before it.
struct Cargo {
    Block block;
    Program program;
    QByteArray tokens;
    Load load; ///< Of both.
};

QString programPathOf(const Export& job)
{
    return job.program ? job.program->path : QString();
}

Cargo cargoOf(const Export& job)
{
    Cargo cargo{.block = blockOf(job)};
    cargo.load = cargo.block.load;
    if (!job.program && !job.target.game)
        return cargo;
    cargo.program = job.target.game ? gameProgram(job, cargo.load) : readProgram(*job.program);
    cargo.tokens = concerning(programPathOf(job), [&] { return tokenise(cargo.program); });
    cargo.load.program = int(cargo.tokens.size());
    cargo.load.strings = stringSpaceOf(cargo.program);
    return cargo;
}

/// Makes the tape, and puts it in a container with `wrap`.
Output writeTape(const Export& job, QByteArray (*wrap)(const QList<TapeFile>&))
{
    if (job.usesEngine())
        return writeEngineTape(job, wrap);
    const Cargo cargo = cargoOf(job);
    if (hasSetUpLines(cargo.program) && !job.target.game)
        throw Error(
            Tr::tr(
                "This program calls the routine that draws, which only a game's tape holds. Export it as a game."))
            .withOption("meikyu-cli game")
            .inFile(programPathOf(job));
    checkFits(cargo.load);
    QStringList notes = concerning(programPathOf(job),
                                   [&] { return checkClears(cargo.program, cargo.load.first()); });
    if (job.target.game && !hasSetUpLines(cargo.program))
        notes << Tr::tr(
            "The program lacks Meikyu's line 10, so its size and addresses were not refreshed.");

    notes += notesOnModels(cargo.load);
    if (job.program) {
        for (const Problem& problem : checkProgram(cargo.program).problems)
            notes << problem.text();
    }

    QList<TapeFile> files;
    if (!cargo.program.isEmpty())
        files << TapeFile{.type = TapeFile::Type::Basic,
                          .name = tapeNameOf(job.target),
                          .contents = cargo.tokens};
    files << TapeFile{.address = cargo.load.first(), .contents = cargo.block.bytes};
    return {wrap(files), notes, cargo.block.addresses(), loadingInstructions(files)};
}

QByteArray cmtOf(const QList<TapeFile>& files)
{
    QByteArray bytes;
    for (const TapeFile& file : files)
        bytes += recordsOf(file);
    return bytes;
}

} // namespace

Output writeCmt(const Export& job)
{
    return writeTape(job, cmtOf);
}

Output writeT88(const Export& job)
{
    return writeTape(job, [](const QList<TapeFile>& files) { return t88Of(timelineOf(files)); });
}

Output writeWav(const Export& job)
{
    return writeTape(job, [](const QList<TapeFile>& files) { return wavOf(timelineOf(files)); });
}

pc8001::Load tapeLoad(const Export& job)
{
    return cargoOf(job).load;
}

} // namespace meikyu
