#include "ui/window/DocumentFiles.h"

#include "core/formats/Files.h"
#include "ui/dialogs/Attempt.h"
#include "ui/dialogs/FileChoosers.h"
#include "ui/dialogs/ImportDialog.h"

#include <QDir>

namespace meikyu {

bool DocumentFiles::confirmDiscard()
{
    document_.commitDraft();
    if (!document_.isModified())
        return true;
    const int answer = ask(parent_, Tr::tr("Save the changes to %1?").arg(document_.title()),
                           {Tr::tr("&Save"), Tr::tr("&Discard")});
    return answer == 0 ? save() : answer == 1;
}

void DocumentFiles::open(const QString& path)
{
    const Input input{readFile(path), QFileInfo(path).absoluteFilePath()};
    if (formatForPath(path) != &projectFormat()) {
        import(input);
        return;
    }
    // Read before asking, so that a bad file costs no question; and again after, in case the
    // answer saved to this very file.
    Dungeon dungeon = readDungeon(input).dungeon;
    const bool wasModified = document_.isModified();
    if (!confirmDiscard())
        return;
    if (wasModified && isSameFile(path, document_.path()))
        dungeon = readDungeon({readFile(path), input.path}).dungeon;
    document_.reset(dungeon, input.path);
}

void DocumentFiles::openExample(const QString& name)
{
    const QString path = ":/examples/" + name + ".meikyu";
    if (!confirmDiscard())
        return;
    document_.reset(readDungeon({readFile(path), path}).dungeon);
    document_.suggestTitle(name);
}

void DocumentFiles::import(const Input& input)
{
    ImportDialog dialog(input, parent_);
    if (dialog.exec() != QDialog::Accepted)
        return;
    const Dungeon dungeon = readDungeon(dialog.input()).dungeon;
    if (!confirmDiscard())
        return;
    // The document gets no path, so saving can never put a project over the imported file.
    document_.reset(dungeon);
    document_.suggestTitle(QFileInfo(input.path).completeBaseName());
    document_.markModified();
    folder_ = QFileInfo(input.path).path();
}

bool DocumentFiles::save()
{
    if (document_.path().isEmpty())
        return saveAs();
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
        return QDir(folder_).absoluteFilePath(document_.title());
    const QFileInfo file(document_.path());
    return file.dir().filePath(file.completeBaseName());
}

void DocumentFiles::saveTo(const QString& path)
{
    document_.commitDraft();
    writeFile(path, writeDungeon(document_.dungeon(), projectFormat(), {.path = path}).bytes);
    document_.markSaved(path);
}

} // namespace meikyu
