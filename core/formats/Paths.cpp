#include "core/formats/Paths.h"

#include <QFileInfo>

namespace meikyu {
namespace {

/// Linux's own limit, past which the links are taken to go round in a circle.
constexpr int mostLinks = 40;

QString followed(const QString& path, int linksLeft)
{
    const QFileInfo file(path);
    if (const QString real = file.canonicalFilePath(); !real.isEmpty())
        return real;
    if (file.isSymbolicLink() && linksLeft > 0)
        return followed(file.symLinkTarget(), linksLeft - 1);
    if (file.absolutePath() == file.absoluteFilePath())
        return file.absoluteFilePath();
    return QDir(followed(file.absolutePath(), linksLeft)).filePath(file.fileName());
}

bool leavesFolder(const QString& relative)
{
    return relative == ".." || relative.startsWith("../") || QDir::isAbsolutePath(relative);
}

} // namespace

QString realPath(const QString& path)
{
    return path.isEmpty() ? path : followed(path, mostLinks);
}

QDir realFolderOf(const QString& path)
{
    return path.isEmpty() ? QDir::current() : QFileInfo(realPath(path)).dir();
}

bool isSameFile(const QString& one, const QString& other)
{
    // QDir knows where letter case does not matter, and unlike QFileInfo tells apart files that are
    // yet to be made.
    return !one.isEmpty() && !other.isEmpty() && QDir(realPath(one)) == QDir(realPath(other));
}

bool isInFolderOf(const QString& neighbour, const QString& path)
{
    return !leavesFolder(realFolderOf(neighbour).relativeFilePath(realPath(path)));
}

QString pathInProject(const QString& projectPath, const QString& path)
{
    if (path.isEmpty())
        return path;
    const QDir folder = realFolderOf(projectPath);
    // A link inside the folder is the user's own arrangement, and is kept.
    if (QString relative = folder.relativeFilePath(path); !leavesFolder(relative))
        return relative;
    const QFileInfo file(path);
    return folder.relativeFilePath(QDir(realPath(file.path())).filePath(file.fileName()));
}

} // namespace meikyu
