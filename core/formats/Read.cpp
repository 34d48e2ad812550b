#include "core/formats/Read.h"

#include "core/base/Error.h"
#include "core/formats/project/ProjectFile.h"
#include "core/import/Recognise.h"
#include "core/import/notations/Notations.h"

namespace meikyu {
namespace {

/// A bare image may begin with any bytes, so a name such as "map.bin" counts for more than they do,
/// once a size is given.
Container containerIn(const Input& input)
{
    const bool isSaid = !input.options.format.isEmpty()
                     || (input.options.size && formatForPath(input.path) == findFormat("bin"));
    return isSaid ? Container::None : containerOf(input.bytes);
}

/// Empty for a picture.
QString formatIdOf(const Input& input)
{
    switch (containerIn(input)) {
    case Container::Picture: return {};
    case Container::Sound: return "wav";
    case Container::Archive:
        throw Error(Tr::tr("This is an archive. Unpack it, and open the map that is in it."));
    case Container::Spreadsheet:
        throw Error(Tr::tr(
            "This is a spreadsheet or another office document. Save its map as CSV, and open that."));
    case Container::Document:
        throw Error(
            Tr::tr("This is a PDF document. Copy its map into a text file, and open that."));
    case Container::None: break;
    }
    if (!input.options.format.isEmpty())
        return input.options.format;
    if (isProjectPath(input.path))
        return projectId;
    // People save listings and tables as .txt too.
    const Format* format = formatForPath(input.path);
    return format != nullptr && format != findFormat("text") ? format->id : guessFormat(input);
}

} // namespace

const Format* formatOf(const Input& input)
{
    const QString id = formatIdOf(input);
    return id.isEmpty() || isProjectId(id) ? nullptr : &formatNamed(id);
}

Contents contentsOf(const Input& input)
{
    const QString id = formatIdOf(input);
    if (id.isEmpty())
        return {.sections = pictureSections(input)};
    if (isProjectId(id))
        return {.isProject = true};
    const Format& format = formatNamed(id);
    if (!format.isReadable())
        throw Error(Tr::tr("Meikyu writes the format \"%1\" but does not read it.")
                        .arg(Tr::tr(format.name)));
    return {.format = &format, .sections = format.sections(input)};
}

Imported readDungeon(const Input& input, const Contents& contents)
{
    if (contents.isProject)
        return readProject(input);
    const FoundMap found = readSection(contents.sections, input.options);
    return {Project::imported(found),
            QStringList(
                Tr::tr("Read as %1 (width x height x floors).").arg(dimensionsLabel(found.dungeon)))
                + found.notes};
}

Imported readDungeon(const Input& input)
{
    return concerning(input.path, [&] { return readDungeon(input, contentsOf(input)); });
}

} // namespace meikyu
