#include "ui/window/DocumentFiles.h"

#include "core/edit/Floors.h"
#include "core/formats/Files.h"
#include "core/formats/Paths.h"
#include "core/formats/Read.h"
#include "core/formats/project/ProjectFile.h"
#include "ui/dialogs/Attempt.h"
#include "ui/dialogs/FileChoosers.h"
#include "ui/dialogs/import/ImportDialog.h"
#include "ui/window/Preferences.h"

#include <QDir>

namespace meikyu {
namespace {

constexpr int recentFileCount = 10;

void noteRecent(const QString& path)
{
    QStringList files = preferences::recentFiles.get();
    if (files.value(0) == path)
        return;
    files.removeAll(path);
    files.prepend(path);
    preferences::recentFiles.set(files.mid(0, recentFileCount));
}

/// True if something else has written to the file since Meikyu last did, or read it.
bool hasChangedOnDisk(const SavedFile& file)
{
    return QFileInfo::exists(file.path) && SavedFile::of(file.path, readFile(file.path)) != file;
}

void forgetTargetFiles(Project& project)
{
    for (Target& target : project.targets) {
        if (target.isKnown())
            target.path.clear();
    }
}

} // namespace

bool DocumentFiles::confirmDiscard()
{
    document_.commitDraft();
    const bool fileIsGone = !document_.path().isEmpty() && !QFileInfo::exists(document_.path());
    if (!document_.isModified() && !fileIsGone)
        return true;
    const QString question = fileIsGone ? Tr::tr("%1 is no longer on the disk. Save it again?")
                                        : Tr::tr("Save the changes to %1?");
    const int answer =
        ask(parent_, question.arg(document_.title()), {Tr::tr("&Save"), Tr::tr("&Discard")});
    return answer == 0 ? save() : answer == 1;
}

bool DocumentFiles::open(const QString& path)
{
    const QString absolute = QFileInfo(path).absoluteFilePath();
    const bool opened =
        isProjectPath(path) ? openProject(absolute) : import({readFile(absolute), absolute});
    if (opened)
        noteRecent(absolute);
    return opened;
}

bool DocumentFiles::openProject(const QString& path)
{
    const auto read = [path] {
        const QByteArray bytes = readFile(path);
        return std::pair(readDungeon({bytes, path}), SavedFile::of(path, bytes));
    };
    // Read before asking, so that a bad file costs no question; and again if the answer saved to
    // this very file.
    auto project = read();
    const SavedFile before = document_.file();
    if (!confirmDiscard())
        return false;
    if (document_.file() != before && isSameFile(path, document_.path()))
        project = read();
    document_.reset(project.first.project, project.second);
    document_.announce(project.first.notes.join('\n'));
    return true;
}

void DocumentFiles::openExample(const Example& example)
{
    if (!confirmDiscard())
        return;
    document_.reset(loadExample(example));
    document_.suggestTitle(Tr::tr(example.id));
}

bool DocumentFiles::import(const Input& input)
{
    ImportDialog dialog(input, document_.project(), parent_);
    if (dialog.exec() != QDialog::Accepted)
        return false;
    const Dungeon& dungeon = dialog.project().dungeon;
    if (dialog.use() == ImportDialog::Use::Paste) {
        workspace_.toolbox.beginPaste(copyOf(dungeon, 0, Area(dungeon.rect())));
        return true;
    }
    if (dialog.use() == ImportDialog::Use::AddFloors) {
        document_.edit(Tr::tr("Add Floor"), [&](Snapshot& snapshot) {
            snapshot.restack(
                [&](Dungeon& open) { return insertFloors(open, ++snapshot.floorIndex, dungeon); });
        });
        return true;
    }
    if (!confirmDiscard())
        return false;
    // The document gets no path, so saving can never put a project over the imported file.
    document_.reset(dialog.project());
    document_.suggestTitle(QFileInfo(input.path).completeBaseName());
    document_.markModified();
    workspace_.importFolder = QFileInfo(input.path).path();
    return true;
}

bool DocumentFiles::save()
{
    if (document_.path().isEmpty())
        return saveAs();
    if (hasChangedOnDisk(document_.file())) {
        const int answer = ask(
            parent_,
            Tr::tr(
                "Something else has changed %1 since it was opened. Saving would overwrite those changes.")
                .arg(document_.title()),
            {Tr::tr("Save &As…"), Tr::tr("&Overwrite")});
        if (answer != 1)
            return answer == 0 && saveAs();
    }
    saveTo(document_.path());
    return true;
}

bool DocumentFiles::saveAs()
{
    const QString extension = projectExtension;
    QString path = chooseFileToSave(parent_, Tr::tr("Save As"), basePath() + '.' + extension,
                                    {fileFilter(Tr::tr("Meikyu project"), extension)});
    if (path.isEmpty())
        return false;
    if (!isProjectPath(path)) {
        path += '.' + extension;
        if (!mayReplace(parent_, path))
            return false;
    }

    saveTo(path);
    return true;
}

QString DocumentFiles::basePath() const
{
    if (document_.path().isEmpty())
        return QDir(workspace_.importFolder).absoluteFilePath(document_.title());
    const QFileInfo file(realPath(document_.path()));
    return file.dir().filePath(file.completeBaseName());
}

void DocumentFiles::saveTo(const QString& path)
{
    document_.commitDraft();
    // A copy of a project must not export over the original's files, even after an undo.
    const bool isCopy = !document_.path().isEmpty() && !isSameFile(path, document_.path());
    Project project = document_.project();
    if (isCopy)
        forgetTargetFiles(project);
    const QByteArray bytes = projectBytes(project, path);
    writeFile(path, bytes);
    if (isCopy)
        document_.rewriteHistory(forgetTargetFiles);
    document_.markSaved(SavedFile::of(path, bytes));
    noteRecent(path);
}

} // namespace meikyu
