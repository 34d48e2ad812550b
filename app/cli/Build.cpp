#include "core/formats/Build.h"

#include "app/cli/Commands.h"
#include "app/cli/Console.h"
#include "core/base/Error.h"

#include <QDir>
#include <QJsonArray>

namespace meikyu::cli {
namespace {

void checkStaysHome(const Project& project, const Home& home)
{
    for (const Target& target : project.targets) {
        if (!target.isKnown())
            continue;
        const bool readsProgram = formatNamed(target.format).has(Format::Tape);
        for (const QString& path : {target.path, readsProgram ? target.programPath : QString()}) {
            if (isAwayFromHome(path, home))
                throw Error(
                    Tr::tr(
                        "This is outside the project's folder. If that is meant, add --allow-outside."))
                    .inFile(path);
        }
    }
}

void checkLosesNothing(const Build& made, const Home& home)
{
    for (const Product& product : made.products) {
        if (wouldLoseAFile(product.target.path, home, product.output.bytes))
            throw Error(
                Tr::tr(
                    "This project did not write this file on this computer, or it has changed since. To replace it, add --force."))
                .inFile(product.target.path);
    }
}

ExitStatus build(const Arguments& arguments)
{
    const QString path = arguments.operands().constFirst();
    const Project project = arguments.readProject();
    const Home home = Home::of(path);
    if (!arguments.has("allow-outside"))
        checkStaysHome(project, home);
    const Build made = makeBuild(project, path);
    for (const QString& note : made.notes)
        tell(note);
    if (made.products.isEmpty())
        throw Error(
            Tr::tr(
                "The project has no target to write. Export it once from the editor, and save it."))
            .inFile(path);
    if (!arguments.has("force"))
        checkLosesNothing(made, home);

    QJsonArray written;
    for (const Product& product : made.products) {
        deliver(product, home);
        const QString file =
            QDir::toNativeSeparators(QDir::current().relativeFilePath(product.target.path));
        tell(Tr::tr("Exported %1 bytes to %2.").arg(product.output.bytes.size()).arg(file));
        for (const QString& note : product.output.allNotes())
            tell(note);
        QJsonObject json = outputJson(product.target.format, product.output);
        json["path"] = file;
        written << json;
    }
    if (arguments.has("json"))
        print(QJsonObject{{"targets", written}});
    return Done;
}

} // namespace

Command buildCommand()
{
    const Options options{
        {"force", Tr::tr("Replace files that this project did not write, or that have changed.")},
        {"allow-outside", Tr::tr("Allow paths outside the project's folder.")},
        jsonOption()};
    return {"build", {"IN"}, Tr::tr("Write all of a project's targets."), options, build};
}

} // namespace meikyu::cli
