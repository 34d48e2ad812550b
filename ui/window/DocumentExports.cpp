#include "ui/window/DocumentExports.h"

#include "core/base/Error.h"
#include "core/formats/Files.h"
#include "core/formats/Paths.h"
#include "core/formats/Write.h"
#include "core/formats/basic/StarterSeal.h"
#include "ui/dialogs/ExportDialog.h"
#include "ui/dialogs/FileChoosers.h"
#include "ui/dialogs/Wait.h"
#include "ui/story/Languages.h"

#include <QDesktopServices>
#include <QFileInfo>
#include <QMainWindow>
#include <QStatusBar>
#include <QUrl>

namespace meikyu {
namespace {

template <typename Test>
std::optional<int> findTarget(const Project& project, const Test& test)
{
    const auto found = std::ranges::find_if(
        project.targets, [&](const Target& each) { return each.isKnown() && test(each); });
    return found == project.targets.end() ? std::nullopt
                                          : std::optional(int(found - project.targets.begin()));
}

bool hasNoFile(const Target& target)
{
    return target.path.isEmpty();
}

/// The first of "maze.bas", "maze-2.bas" and so on that is free, or that holds a starter already.
QString pathForStarter(const QString& basePath)
{
    for (int number = 1;; ++number) {
        QString path = basePath + (number > 1 ? '-' + QString::number(number) : QString()) + ".bas";
        if (!QFileInfo::exists(path)
            || (QFileInfo(path).isFile() && sealOf(readFile(path)) != Seal::NotAStarter))
            return path;
    }
}

} // namespace

void DocumentExports::exportAs(bool game)
{
    const Project project = document_.project();
    const std::optional<int> like =
        findTarget(project, [game](const Target& each) { return each.game == game; });
    Target start = like ? project.targets[*like] : project.firstTarget();
    // A game's file and program do not suit the map alone.
    if (start.game && !game)
        start = {
            .address = start.address, .layout = start.layout, .customLayout = start.customLayout};
    start.game = game;
    std::optional<Target> target = askAbout(start);
    if (!target)
        return;
    // What a later Meikyu noted on one file's target is not about another file.
    if (!hasNoFile(start) && !isSameFile(target->path, start.path))
        target->unknown.clear();
    keep(*target, like && hasNoFile(start) ? like : findTarget(project, hasNoFile));
    writeOne(*target);
}

void DocumentExports::edit(int index)
{
    if (const std::optional<Target> target = askAbout(document_.project().targets[index])) {
        keep(*target, index);
        writeOne(*target);
    }
}

void DocumentExports::exportAll()
{
    if (!findTarget(document_.project(), [](const Target&) { return true; })) {
        exportAs(document_.dungeon().story().has_value());
        return;
    }
    QStringList agreed;
    while (const std::optional<int> index = findTarget(document_.project(), hasNoFile)) {
        const std::optional<Target> target = askAbout(document_.project().targets[*index]);
        if (!target)
            return;
        keep(*target, index);
        agreed << target->path;
    }
    const std::optional<Build> build =
        withProgress(window_, Tr::tr("Exporting…"),
                     [project = document_.project(), path = document_.path()](
                         const Progress& progress) { return makeBuild(project, path, progress); });
    if (build && mayDeliver(*build, agreed))
        deliverAll(*build);
}

void DocumentExports::editProgram()
{
    // The program is kept beside the project, and named after it.
    if (document_.path().isEmpty() && !files_.saveAs())
        return;
    const std::optional<int> game =
        findTarget(document_.project(), [&dungeon = document_.dungeon()](const Target& each) {
            return engineOf(each, dungeon) == GameEngine::Basic
                && formatNamed(each.format).has(Format::Tape);
        });
    QString path = game ? document_.project().targets[*game].programPath : QString();
    if (path.isEmpty())
        path = linkStarter(game);
    // A project from somebody else could name a file that opening would run.
    const bool isText = QStringList{"bas", "txt", "asc"}.contains(
        QFileInfo(realPath(path)).suffix(), Qt::CaseInsensitive);
    if (!isText || !QFileInfo::exists(path)
        || !QDesktopServices::openUrl(QUrl::fromLocalFile(path)))
        document_.announce(Tr::tr("The game's program is %1. Open it in a text editor.")
                               .arg(QDir::toNativeSeparators(path)));
}

QString DocumentExports::linkStarter(std::optional<int> game)
{
    const Project& project = document_.project();
    const Target first = project.firstTarget();
    Target tape =
        game ? project.targets[*game]
             : Target{.format = "t88",
                      .path = files_.basePath() + (project.dungeon.story() ? "-basic.t88" : ".t88"),
                      .address = first.address,
                      .layout = first.layout,
                      .customLayout = first.customLayout,
                      .game = true,
                      .kana = usersLanguage() == Story::Language::Kana};
    const QString path = pathForStarter(files_.basePath());
    if (!QFileInfo::exists(path)) {
        Target starter = tape;
        starter.format = "starter";
        writeFile(path, write(project.dungeon, starter).bytes);
    }
    tape.programPath = path;
    if (engineOf(tape, project.dungeon) != GameEngine::Basic)
        tape.engine = GameEngine::Basic;
    tape.programEncoding.clear();
    keep(tape, game);
    document_.announce(
        Tr::tr("%1 is the game's program now. Edit and save it, and Ctrl+E puts it on the tape.")
            .arg(QFileInfo(path).fileName()));
    return tape.programPath;
}

std::optional<Target> DocumentExports::askAbout(Target target)
{
    if (!target.customLayout)
        target.customLayout = document_.project().customLayout();
    ExportDialog dialog(document_.project(), target, document_.home(), files_.basePath(), window_);
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.target()) : std::nullopt;
}

void DocumentExports::keep(const Target& target, std::optional<int> index)
{
    document_.edit(Tr::tr("Export Settings"), [&](Snapshot& snapshot) {
        QList<Target>& targets = snapshot.targets;
        const std::optional<int> twin = findTarget(
            snapshot, [&](const Target& each) { return isSameFile(each.path, target.path); });
        if (!twin && !index) {
            targets << target;
            return;
        }
        targets[index.value_or(twin.value_or(0))] = target;
        if (twin && index && twin != index)
            targets.removeAt(*twin);
    });
}

void DocumentExports::writeOne(const Target& target)
{
    const std::optional<Output> output =
        withProgress(window_, Tr::tr("Exporting…"),
                     [dungeon = document_.dungeon(), target](const Progress& progress) {
                         return write(dungeon, target, progress);
                     });
    if (output)
        deliverAll({.products = {{target, *output}}});
}

bool DocumentExports::mayDeliver(const Build& build, const QStringList& agreed)
{
    const Home& home = document_.home();
    QStringList foreign;
    QStringList away;
    for (const auto& [target, output] : build.products) {
        if (agreed.contains(target.path))
            continue;
        if (wouldLoseAFile(target.path, home, output.bytes))
            foreign << target.path;
        else if (isAwayFromHome(target.path, home) && !QFileInfo::exists(target.path))
            away << realPath(target.path);
    }
    return mayExportTo(window_, foreign, away);
}

void DocumentExports::deliverAll(const Build& build)
{
    constexpr int messageMilliseconds = 8000;
    QStringList lines;
    for (const Product& product : build.products) {
        deliver(product, document_.home());
        lines << Tr::tr("Exported %1 bytes to %2.")
                     .arg(product.output.bytes.size())
                     .arg(product.target.title())
              << product.output.allNotes();
    }
    lines << build.notes;
    // The status bar has room for one line, and is out of the way.
    if (lines.size() == 1 && build.notes.isEmpty())
        window_->statusBar()->showMessage(lines.first(), messageMilliseconds);
    else
        document_.announce(lines.join('\n'));
}

} // namespace meikyu
