#include "core/formats/Format.h"

#include "core/formats/Bin.h"
#include "core/formats/Files.h"
#include "core/formats/Guess.h"
#include "core/formats/Source.h"
#include "core/formats/Tape.h"
#include "core/formats/basic/BasicReader.h"
#include "core/formats/basic/BasicWriter.h"
#include "core/formats/basic/Starter.h"
#include "core/formats/project/Project.h"
#include "core/formats/rows/Csv.h"
#include "core/formats/rows/Text.h"
#include "core/model/Error.h"
#include "core/model/EventTable.h"
#include "core/model/Hex.h"
#include "core/model/Limits.h"

#include <QFileInfo>

namespace meikyu {
namespace {

using enum Format::Trait;

constexpr Format formats[] = {
    {"project", QT_TRANSLATE_NOOP("Meikyu", "Meikyu project"), "meikyu", Text, writeProject,
     readProject},
    {"bin", QT_TRANSLATE_NOOP("Meikyu", "Binary image"), "bin", Packable, writeBin, nullptr,
     binSections},
    {"basic", QT_TRANSLATE_NOOP("Meikyu", "N-BASIC loader with symbol rows"), "bas",
     Text | Numbered, writeBasic, nullptr, basicSections},
    {"basic-hex", QT_TRANSLATE_NOOP("Meikyu", "N-BASIC loader with hex rows and checksums"), "bas",
     Text | Numbered, writeBasicHex, nullptr, basicSections},
    {"basic-data", QT_TRANSLATE_NOOP("Meikyu", "N-BASIC DATA lines alone"), "bas", Text | Numbered,
     writeBasicData, nullptr, basicSections},
    {"cmt", QT_TRANSLATE_NOOP("Meikyu", "Tape image (CMT)"), "cmt", Tape | Packable, writeCmt,
     nullptr, tapeSections},
    {"t88", QT_TRANSLATE_NOOP("Meikyu", "Tape image (T88)"), "t88", Tape | Packable, writeT88,
     nullptr, tapeSections},
    {"wav", QT_TRANSLATE_NOOP("Meikyu", "Tape sound (WAV)"), "wav", Tape | Packable, writeWav},
    {"starter", QT_TRANSLATE_NOOP("Meikyu", "A game's N-BASIC starter alone"), "bas",
     Text | Packable | GameOnly, writeStarter},
    {"hex", QT_TRANSLATE_NOOP("Meikyu", "Intel HEX"), "hex", Text | Packable, writeIntelHex},
    {"asm", QT_TRANSLATE_NOOP("Meikyu", "Z80 assembler"), "asm", Text, writeAssembler},
    {"c", QT_TRANSLATE_NOOP("Meikyu", "C array"), "h", Text, writeC},
    {"text", QT_TRANSLATE_NOOP("Meikyu", "Text with symbol rows"), "txt", Text | CellsOnly,
     writeText, readText},
    {"csv", QT_TRANSLATE_NOOP("Meikyu", "CSV for spreadsheets"), "csv", Text | CellsOnly, writeCsv,
     readCsv},
};

} // namespace

std::span<const Format> allFormats()
{
    return formats;
}

const Format& projectFormat()
{
    return formats[0];
}

const Format& formatNamed(const QString& id)
{
    QStringList ids;
    for (const Format& format : formats) {
        if (id.compare(format.id, Qt::CaseInsensitive) == 0)
            return format;
        ids << format.id;
    }
    throw Error(Tr::tr("There is no format \"%1\". Choose from: %2.").arg(id, ids.join(", ")));
}

const Format* formatForPath(const QString& path)
{
    const QString extension = QFileInfo(path).suffix().toLower();
    for (const Format& format : formats) {
        if (extension == format.extension)
            return &format;
    }
    return nullptr;
}

const Format& formatOf(const Input& input)
{
    if (!input.options.format.isEmpty())
        return formatNamed(input.options.format);
    // People save listings and tables as .txt too.
    const Format* format = formatForPath(input.path);
    return format != nullptr && format->read != readText ? *format
                                                         : formatNamed(guessFormat(input));
}

Imported readDungeon(const Input& input)
{
    return concerning(input.path, [&] {
        const Format& format = formatOf(input);
        if (!format.isReadable())
            throw Error(
                Tr::tr("Meikyu writes the format \"%1\" but does not read it.").arg(format.id));
        Imported imported = format.read != nullptr
                              ? format.read(input)
                              : readSection(format.sections(input), input.options);
        if (&format != &projectFormat())
            imported.notes.prepend(Tr::tr("Read as %1 (width x height x floors).")
                                       .arg(dimensionsLabel(imported.dungeon)));
        return imported;
    });
}

Output writeDungeon(const Dungeon& dungeon, const Format& format, const WriteOptions& options)
{
    if (&format == &projectFormat())
        return format.write(dungeon, options);
    Dungeon part = exportedPart(dungeon);
    ExportSettings& exports = part.editExports();
    exports.game = format.has(GameOnly) || (exports.game && format.suitsGames());
    if (format.has(CellsOnly) && imageSize(part) > part.cellCount())
        throw Error(
            Tr::tr(
                "The format \"%1\" cannot hold thin walls or events. Use basic-data, bin or project.")
                .arg(format.id));
    if (exportedEventCount(part) > maxEvents)
        throw Error(Tr::tr("There are more events than the limit of %1.").arg(maxEvents));
    Output output = format.write(part, options);
    output.notes += foldedByLayout(part);
    // A note of the addresses is needed only where the block is more than the map.
    if (const bool isPacked = exports.packed && format.has(Packable); isPacked || exports.game) {
        QStringList addresses;
        for (const auto& [name, address] : std::as_const(output.addresses))
            addresses << name + '=' + toHex(address, 4);
        output.notes << Tr::tr("Addresses: %1").arg(addresses.join(' '));
    }
    return output;
}

Output exportDungeon(const Dungeon& dungeon, const Format& format, const QString& path)
{
    const ExportSettings& exports = dungeon.exports();
    if (isSameFile(path, exports.programPath))
        throw Error(Tr::tr("That is the file of your own program. Export to another name."));
    WriteOptions options{.path = path};
    if (format.has(Tape) && !exports.programPath.isEmpty())
        options.program = Input{readFile(exports.programPath),
                                exports.programPath,
                                {.encoding = exports.programEncoding}};
    if (format.has(GameOnly) && QFileInfo(path).isFile())
        options.existing = readFile(path);
    return writeDungeon(dungeon, format, options);
}

Output exportDungeon(const Dungeon& dungeon)
{
    return exportDungeon(dungeon, formatNamed(dungeon.exports().format), dungeon.exports().path);
}

} // namespace meikyu
