#include "core/formats/Read.h"

#include "core/base/Error.h"
#include "core/formats/Guess.h"
#include "core/formats/Sections.h"
#include "core/formats/project/ProjectFile.h"
#include "core/formats/rows/Text.h"

namespace meikyu {

const Format* formatOf(const Input& input)
{
    QString id = input.options.format;
    if (id.isEmpty() && isProjectPath(input.path))
        return nullptr;
    if (id.isEmpty()) {
        // People save listings and tables as .txt too.
        const Format* format = formatForPath(input.path);
        id = format != nullptr && format->read != readText ? format->id : guessFormat(input);
    }
    return isProjectId(id) ? nullptr : &formatNamed(id);
}

Imported readDungeon(const Input& input)
{
    return concerning(input.path, [&] {
        const Format* format = formatOf(input);
        if (format == nullptr)
            return readProject(input);
        if (!format->isReadable())
            throw Error(Tr::tr("Meikyu writes the format \"%1\" but does not read it.")
                            .arg(Tr::tr(format->name)));
        Imported imported = format->read != nullptr
                              ? format->read(input)
                              : readSection(format->sections(input), input.options);
        imported.notes.prepend(Tr::tr("Read as %1 (width x height x floors).")
                                   .arg(dimensionsLabel(imported.project.dungeon)));
        return imported;
    });
}

} // namespace meikyu
