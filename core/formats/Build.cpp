#include "core/formats/Build.h"

#include "core/base/Error.h"
#include "core/formats/Files.h"
#include "core/formats/Paths.h"
#include "core/formats/Write.h"

#include <QFileInfo>

namespace meikyu {
namespace {

/// Why the target is no reason to stop, and yet is not written; empty if it is written.
QString reasonToPassOver(const Target& target, const Project& project)
{
    if (!target.isKnown())
        return Tr::tr("this Meikyu does not know the format \"%1\"").arg(target.format);
    if (target.path.isEmpty())
        return Tr::tr("it names no file");
    const auto isItsProgram = [&](const Target& each) {
        return isSameFile(target.path, each.programPath);
    };
    // A starter is written to be built on, so this is its usual fate.
    if (formatNamed(target.format).has(Format::GameOnly)
        && (isEditedStarter(target.path)
            || (QFileInfo::exists(target.path)
                && std::ranges::any_of(project.targets, isItsProgram))))
        return Tr::tr("the starter is now your own program");
    return {};
}

} // namespace

Build makeBuild(const Project& project, const QString& projectPath, const Progress& progress)
{
    Build build;
    for (qsizetype index = 0; index < project.targets.size(); ++index) {
        const Target& target = project.targets[index];
        if (const QString reason = reasonToPassOver(target, project); !reason.isEmpty()) {
            build.notes << Tr::tr("%1 was not written: %2.").arg(target.title(), reason);
            continue;
        }
        checkMayWrite(target, project, projectPath);
        const auto sharesItsFile = [&](const Product& other) {
            return isSameFile(other.target.path, target.path);
        };
        if (std::ranges::any_of(build.products, sharesItsFile))
            throw Error(Tr::tr("Two targets name this file. Give one of them another name."))
                .inFile(target.path);
        build.products << Product{target, concerning(target.path, [&] {
                                      return write(project.dungeon, target,
                                                   progress.step(index, project.targets.size()));
                                  })};
    }
    return build;
}

void deliver(const Product& product, const Home& home)
{
    QDir().mkpath(QFileInfo(product.target.path).path());
    writeFile(product.target.path, product.output.bytes);
    home.receipts.record(product.target.path, product.output.bytes);
}

} // namespace meikyu
