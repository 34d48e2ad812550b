#pragma once

#include <QByteArray>
#include <QString>

namespace meikyu {

/// The record, on this computer, of the files that one project has exported. It is kept apart from
/// the project, because a project from somebody else could claim any file as its own.
///
/// Each exported file has a receipt, named for the hash of its real path, that holds one hash of
/// its owner and its contents together.
class Receipts {
public:
    /// For the project saved at `path`.
    static Receipts ofProject(const QString& path);
    /// For a project that has no file yet, and so shares its record with no other.
    static Receipts ofUnsaved();

    /// True if this project wrote the file, and it has not changed since.
    bool vouchFor(const QString& path) const;
    /// True if some project on this computer has written the file.
    static bool isClaimed(const QString& path);
    /// Notes that this project has just written the file. If that fails, the user is only asked
    /// once more, so nothing is thrown.
    void record(const QString& path, const QByteArray& bytes) const;
    /// Passes a file that this project wrote to `heir`.
    void handOver(const QString& path, const Receipts& heir) const;

private:
    explicit Receipts(QString owner) : owner_(std::move(owner)) {}

    QByteArray receiptFor(const QByteArray& bytes) const;

    QString owner_;
};

} // namespace meikyu
