#pragma once

#include <QStringList>
#include <QTemporaryDir>

namespace meikyu {

struct Ran {
    int status;
    QByteArray out;
    QString err;
};

/// Ends the running test as skipped on any other system.
void skipUnlessOnLinux(const QString& reason);

/// A temporary folder to put files in and run programs in.
class Scratch {
public:
    QString path(const QString& name = {}) const { return folder_.filePath(name); }
    /// Returns the file's path.
    QString write(const QString& name, const QByteArray& bytes) const;
    QByteArray read(const QString& name) const;

    /// Runs a program in this folder. A program that is missing fails the test. Outside tools
    /// are installed only on Linux, so elsewhere any but meikyu-cli skips it.
    Ran run(const QString& program, const QStringList& arguments,
            const QByteArray& input = {}) const;
    /// Runs meikyu-cli with arguments separated by spaces.
    Ran cli(const QString& arguments, const QByteArray& input = {}) const;
    /// Runs a bash script, in which $cli is meikyu-cli.
    Ran shell(const QString& script) const;

private:
    QTemporaryDir folder_;
};

} // namespace meikyu
