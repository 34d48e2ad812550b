#include "core/formats/Format.h"

#include "core/formats/BasicWriter.h"
#include "core/formats/Bin.h"
#include "core/formats/Project.h"
#include "core/formats/Text.h"
#include "core/model/Error.h"

#include <QFileInfo>

namespace meikyu {
namespace {

using enum Format::Trait;

constexpr Format formats[] = {
    {"project", QT_TRANSLATE_NOOP("Meikyu", "Meikyu project"), "meikyu", Text, readProject,
     writeProject},
    {"bin", QT_TRANSLATE_NOOP("Meikyu", "Binary image"), "bin", 0, readBin, writeBin},
    {"basic", QT_TRANSLATE_NOOP("Meikyu", "N-BASIC loader with symbol rows"), "bas",
     Text | Numbered, nullptr, writeBasic},
    {"basic-hex", QT_TRANSLATE_NOOP("Meikyu", "N-BASIC loader with hex rows and checksums"), "bas",
     Text | Numbered, nullptr, writeBasicHex},
    {"basic-data", QT_TRANSLATE_NOOP("Meikyu", "N-BASIC DATA lines alone"), "bas", Text | Numbered,
     nullptr, writeBasicData},
    {"text", QT_TRANSLATE_NOOP("Meikyu", "Text with symbol rows"), "txt", Text, readText,
     writeText},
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
    if (const Format* format = formatForPath(input.path))
        return *format;
    throw Error(Tr::tr("The file's name does not show its format. Name the format (--from)."));
}

Imported readDungeon(const Input& input)
{
    return concerning(input.path, [&] {
        const Format& format = formatOf(input);
        if (format.read == nullptr)
            throw Error(
                Tr::tr("Meikyu writes the format \"%1\" but does not read it.").arg(format.id));
        return format.read(input);
    });
}

Output writeDungeon(const Dungeon& dungeon, const Format& format, const WriteOptions& options)
{
    if (&format == &projectFormat())
        return format.write(dungeon, options);
    const Dungeon part = exportedPart(dungeon);
    Output output = format.write(part, options);
    output.notes += foldedByLayout(part);
    return output;
}

Output exportDungeon(const Dungeon& dungeon)
{
    const ExportSettings& exports = dungeon.exports();
    return writeDungeon(dungeon, formatNamed(exports.format), {.path = exports.path});
}

} // namespace meikyu
