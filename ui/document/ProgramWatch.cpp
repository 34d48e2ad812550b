#include "ui/document/ProgramWatch.h"

#include <QFileInfo>

namespace meikyu {

ProgramWatch::ProgramWatch()
{
    connect(&watcher_, &QFileSystemWatcher::fileChanged, this, &ProgramWatch::look);
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, &ProgramWatch::look);
}

void ProgramWatch::follow(const Project& project)
{
    QStringList paths;
    for (const Target& target : project.targets) {
        if (!target.programPath.isEmpty() && !paths.contains(target.programPath))
            paths << target.programPath;
    }
    paths.sort();
    if (paths != stamps_.keys())
        watch(paths);
}

/// Many editors save by replacing the file, which only its folder shows.
void ProgramWatch::watch(const QStringList& paths)
{
    if (const QStringList watched = watcher_.files() + watcher_.directories(); !watched.isEmpty())
        watcher_.removePaths(watched);
    stamps_.clear();
    for (const QString& path : paths) {
        const QFileInfo file(path);
        watcher_.addPaths({path, file.path()});
        stamps_[path] = {file.lastModified(), file.size()};
    }
}

void ProgramWatch::look()
{
    const Stamps before = stamps_;
    watch(before.keys());
    if (stamps_ != before)
        emit changed();
}

} // namespace meikyu
