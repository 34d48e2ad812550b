#include "ui/window/DocumentFiles.h"

#include "core/edit/Floors.h"
#include "core/formats/Files.h"
#include "ui/dialogs/Attempt.h"
#include "ui/dialogs/FileChoosers.h"
#include "ui/dialogs/ImportDialog.h"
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
    const bool opened = formatForPath(path) == &projectFormat()
                          ? openProject(absolute)
                          : import({readFile(absolute), absolute});
    if (opened)
        noteRecent(absolute);
    return opened;
}

bool DocumentFiles::openProject(const QString& path)
{
    const auto read = [path] {
        const QByteArray bytes = readFile(path);
        return std::pair(readDungeon({bytes, path}).dungeon, SavedFile::of(path, bytes));
    };
    // Read before asking, so that a bad file costs no question; and again if the answer saved to
    // this very file.
    auto project = read();
    const SavedFile before = document_.file();
    if (!confirmDiscard())
        return false;
    if (document_.file() != before && isSameFile(path, document_.path()))
        project = read();
    document_.reset(project.first, project.second);
    return true;
}

void DocumentFiles::openExample(const QString& name)
{
    const QString path = ":/examples/" + name + ".meikyu";
    if (!confirmDiscard())
        return;
    document_.reset(readDungeon({readFile(path), path}).dungeon);
    document_.suggestTitle(name);
}

bool DocumentFiles::import(const Input& input)
{
    ImportDialog dialog(input, document_.dungeon(), parent_);
    if (dialog.exec() != QDialog::Accepted)
        return false;
    const Dungeon& dungeon = dialog.dungeon();
    if (dialog.use() == ImportDialog::Use::Paste) {
        workspace_.toolbox.beginPaste(copyOf(dungeon, 0, Area(dungeon.rect())));
        return true;
    }
    if (dialog.use() == ImportDialog::Use::AddFloors) {
        document_.edit(Tr::tr("Add Floor"), [&](Snapshot& snapshot) {
            insertFloors(snapshot.dungeon, ++snapshot.floorIndex, dungeon);
        });
        return true;
    }
    if (!confirmDiscard())
        return false;
    // The document gets no path, so saving can never put a project over the imported file.
    document_.reset(dungeon);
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
    const QString extension = projectFormat().extension;
    QString path = chooseFileToSave(parent_, Tr::tr("Save As"), basePath() + '.' + extension,
                                    {fileFilter(Tr::tr(projectFormat().name), extension)});
    if (path.isEmpty())
        return false;
    if (formatForPath(path) != &projectFormat()) {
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
    const QFileInfo file(document_.path());
    return file.dir().filePath(file.completeBaseName());
}

void DocumentFiles::saveTo(const QString& path)
{
    document_.commitDraft();
    Dungeon dungeon = document_.dungeon();
    // A copy of a project must not export over the original's file.
    if (!document_.path().isEmpty() && QFileInfo(path) != QFileInfo(document_.path()))
        dungeon.editExports().path.clear();
    const QByteArray bytes = writeDungeon(dungeon, projectFormat(), {.path = path}).bytes;
    writeFile(path, bytes);
    document_.edit(Tr::tr("Export Settings"),
                   [&](Snapshot& snapshot) { snapshot.dungeon = dungeon; });
    document_.markSaved(SavedFile::of(path, bytes));
    noteRecent(path);
}

} // namespace meikyu
