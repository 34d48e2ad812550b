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

    // A starter is written to be built on, so this is its usual fate.
    if (formatNamed(target.format).has(Format::GameOnly)
        && (isEditedStarter(target.path) || isProgramOf(project, target.path)))
        return Tr::tr("the starter is now your own program");
    return {};
}

/// The export of a target whose program may be a starter that this build has yet to write.
Export exportIn(const Build& build, const Dungeon& dungeon, Target target, const Progress& progress)
{
    const auto starter = std::ranges::find_if(build.products, [&](const Product& each) {
        return isSameFile(each.target.path, target.programPath);
    });
    if (starter == build.products.end() || !formatNamed(target.format).has(Format::Tape))
        return exportOf(dungeon, target, progress);
    const QString path = std::exchange(target.programPath, {});
    Export job = exportOf(dungeon, target, progress);
    job.target.programPath = path;
    job.program = Input{starter->output.bytes, path};
    return job;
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
                                      return write(
                                          exportIn(build, project.dungeon, target,
                                                   progress.step(index, project.targets.size())));
                                  })};
    }
    return build;
}

void deliver(const Product& product, const Home& home)
{
    const QString& path = product.target.path;
    // Matching another project's file does not make it this one's.
    const bool isAnothers = Receipts::isClaimed(path) && holds(path, product.output.bytes);
    QDir().mkpath(QFileInfo(path).path());
    writeFile(path, product.output.bytes);
    if (!isAnothers)
        home.receipts.record(path, product.output.bytes);
}

} // namespace meikyu
