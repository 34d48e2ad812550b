#include "core/formats/ProgramText.h"
#include "core/formats/Tape.h"
#include "core/pc8001/Charset.h"
#include "core/pc8001/Clear.h"
#include "core/pc8001/Memory.h"
#include "core/pc8001/T88.h"
#include "core/pc8001/TapeSound.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace meikyu {
namespace {

using namespace pc8001;

struct Tape {
    QList<TapeFile> files;
    QStringList notes;
};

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

Tape tapeOf(const Dungeon& dungeon, const WriteOptions& options)
{
    Load load{dungeon.exports().address, imageSize(dungeon)};
    Tape tape;
    if (options.program) {
        const Program program = readProgram(*options.program);
        const QByteArray tokens =
            concerning(options.program->path, [&] { return tokenise(program); });
        load.program = int(tokens.size());
        checkFits(load);
        tape.notes =
            concerning(options.program->path, [&] { return checkClears(program, load.first()); });
        tape.files << TapeFile{.type = TapeFile::Type::Basic,
                               .name = tapeNameOf(dungeon.exports()),
                               .contents = tokens};
    }
    checkFits(load);
    tape.files << TapeFile{.address = load.first(), .contents = imageOf(dungeon)};
    tape.notes.prepend(loadingInstructions(tape.files));
    return tape;
}

} // namespace

Output writeCmt(const Dungeon& dungeon, const WriteOptions& options)
{
    const Tape tape = tapeOf(dungeon, options);
    Output output{.notes = tape.notes};
    for (const TapeFile& file : tape.files)
        output.bytes += recordsOf(file);
    return output;
}

Output writeT88(const Dungeon& dungeon, const WriteOptions& options)
{
    const Tape tape = tapeOf(dungeon, options);
    return {t88Of(timelineOf(tape.files)), tape.notes};
}

Output writeWav(const Dungeon& dungeon, const WriteOptions& options)
{
    const Tape tape = tapeOf(dungeon, options);
    return {wavOf(timelineOf(tape.files)), tape.notes};
}

} // namespace meikyu
