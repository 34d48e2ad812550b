#pragma once

#include <QDir>
#include <QString>

namespace meikyu {

/// The absolute path with every link followed, whether or not a file is there yet.
QString realPath(const QString& path);
/// The folder that really holds the file.
QDir realFolderOf(const QString& path);
/// True if both paths lead to one file, which need not exist.
bool isSameFile(const QString& one, const QString& other);
/// True if `path` leads to somewhere in or under the folder that holds the file `neighbour`.
bool isInFolderOf(const QString& neighbour, const QString& path);

/// `path` as the project file at `projectPath` spells it. Relative paths survive a move of the
/// whole folder, and do not reveal where it is. They count from the real folder, so that they mean
/// the same by whichever link the project is opened.
QString pathInProject(const QString& projectPath, const QString& path);

} // namespace meikyu
