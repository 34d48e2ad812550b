#pragma once

#include "ui/document/Background.h"
#include "ui/document/Document.h"

#include <QDateTime>
#include <QLockFile>
#include <QTimer>

namespace meikyu {

/// A recovery file, and the lock that shows that its editor is still running.
struct RecoveryFile {
    explicit RecoveryFile(const QString& filePath);

    QString path;
    QLockFile lock;
};

/// Keeps unsaved work in a file of its own, written in the background, until it is saved or given
/// up. What an editor that was killed leaves behind can be taken over by the next.
class Recovery : public QObject {
    Q_OBJECT

public:
    /// Work that a killed editor left. While this exists, no other editor is offered it.
    struct Orphan {
        std::unique_ptr<RecoveryFile> file;
        QString title;
        SavedFile savedFile;
        QDateTime time;
    };

    explicit Recovery(Document& document);
    /// Removes the recovery file: the user has been asked about any unsaved work by now.
    ~Recovery() override;

    static QString folder();
    /// The newest first.
    static std::vector<Orphan> findOrphans();
    static void discard(const Orphan& orphan);
    /// Opens the orphan as unsaved changes to its file. Throws an Error if it is damaged.
    void adopt(Orphan& orphan);

    /// Writes a recovery file at once. Throws an Error if that fails.
    static void write(const QString& path, const Project& project, const QString& title,
                      const SavedFile& savedFile);

signals:
    void failed(const QString& message);

private:
    void schedule();
    void update();
    void release();

    Document& document_;
    std::unique_ptr<RecoveryFile> file_;
    std::optional<std::pair<Project, SavedFile>> kept_;
    QTimer timer_;
    Background background_;
};

} // namespace meikyu
