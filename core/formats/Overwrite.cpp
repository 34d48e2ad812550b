#include "core/formats/Overwrite.h"

#include "core/base/Error.h"
#include "core/formats/Files.h"
#include "core/formats/Format.h"
#include "core/formats/Paths.h"
#include "core/formats/basic/StarterSeal.h"
#include "core/model/Limits.h"

#include <QFileInfo>

namespace meikyu {
namespace {

/// What is at `path`, if it is a file that could be one of Meikyu's.
std::optional<QByteArray> contentsOf(const QString& path)
{
    const QFileInfo file(path);
    if (isStream(path) || !file.isReadable() || file.size() > maxFileBytes)
        return std::nullopt;
    return readFile(path);
}

} // namespace

bool isProgramOf(const Project& project, const QString& path)
{
    return QFileInfo::exists(path) && std::ranges::any_of(project.targets, [&](const Target& each) {
               return isSameFile(path, each.programPath);
           });
}

bool holds(const QString& path, const QByteArray& bytes)
{
    return contentsOf(path) == bytes;
}

bool isEditedStarter(const QString& path)
{
    return sealOf(contentsOf(path).value_or(QByteArray())) == Seal::Broken;
}

void checkMayWrite(const Target& target, const Project& project, const QString& projectPath)
{
    const QString& path = target.path;
    if (isStream(path))
        return;
    if (isSameFile(path, projectPath))
        throw Error(Tr::tr("That is the project's own file. Export to another name.")).inFile(path);
    if (isProgramOf({.dungeon = project.dungeon, .targets = project.targets + QList{target}}, path))
        throw Error(Tr::tr("That is the file of your own program. Export to another name."))
            .inFile(path);

    const Format* format = findFormat(target.format);
    const bool replacesWithStarter = format == findFormat("starter") && QFileInfo(path).size() > 0;
    const Seal seal = sealOf(contentsOf(path).value_or(QByteArray()));
    if (seal == Seal::Broken || (replacesWithStarter && seal != Seal::Whole))
        throw Error(
            Tr::tr(
                "This file has been edited, or is not a starter, so it is left as it is. To put it on a tape, name it as the program."))
            .withOption("--program")
            .inFile(path);
}

bool wouldLoseAFile(const QString& path, const Home& home, const std::optional<QByteArray>& bytes)
{
    if (!QFileInfo::exists(path))
        return false;
    // A stream cannot be read back, so nothing vouches for it.
    return isStream(path) || !(home.receipts.vouchFor(path) || (bytes && holds(path, *bytes)));
}

bool isAwayFromHome(const QString& path, const Home& home)
{
    return !home.projectPath.isEmpty() && !path.isEmpty() && !isInFolderOf(home.projectPath, path);
}

} // namespace meikyu
