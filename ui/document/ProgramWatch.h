#pragma once

#include "core/formats/Project.h"

#include <QDateTime>
#include <QFileSystemWatcher>

namespace meikyu {

/// Tells when the file of one of a project's programs has been saved, made or removed.
class ProgramWatch : public QObject {
    Q_OBJECT

public:
    ProgramWatch();

    void follow(const Project& project);

signals:
    void changed();

private:
    /// Each file's time and size, by its path.
    using Stamps = QMap<QString, std::pair<QDateTime, qint64>>;

    void watch(const QStringList& paths);
    void look();

    QFileSystemWatcher watcher_;
    Stamps stamps_;
};

} // namespace meikyu
