#pragma once

#include <QFile>
#include <QProcess>
#include <QProcessEnvironment>
#include <QTemporaryDir>

namespace meikyu {

/// What it cost a program to show its map.
struct Launch {
    double milliseconds;
    double mebibytes; ///< The resident set afterwards.
};

/// A private X server, Xvfb, whose screen is watched from outside the programs that run on it.
class VirtualDisplay {
public:
    /// Throws Error if Xvfb does not start.
    VirtualDisplay();
    ~VirtualDisplay();
    Q_DISABLE_COPY_MOVE(VirtualDisplay)

    /// A bare environment for this display, with a home folder of its own.
    QProcessEnvironment environment() const;
    /// Writes a file in that home folder.
    void writeAtHome(const QString& name, const QByteArray& bytes) const;

    /// Starts a Qt program with a window as large as the screen, times it until the middle of the
    /// screen last changes, and ends it. Throws Error if it ends by itself or shows nothing.
    Launch launch(const QString& program, const QStringList& arguments);

private:
    QByteArray middle() const;

    QTemporaryDir home_;
    QProcess server_;
    QString name_;
    QFile screen_;
    const char* pixels_ = nullptr;
};

} // namespace meikyu
