#include "tests/bench/Display.h"

#include "core/base/Error.h"
#include "core/formats/Files.h"

#include <QDir>
#include <QElapsedTimer>
#include <QFileInfo>
#include <QRegularExpression>

namespace meikyu {
namespace {

constexpr qsizetype width = 1280;
constexpr qsizetype height = 800;
constexpr qsizetype bytesPerPixel = 4;

/// Both editors have their map in a square of this side, in the middle of the screen.
constexpr qsizetype watchedSide = 256;
/// Looking at every row would take time from the program that is being timed.
constexpr qsizetype watchedRowStep = 4;
constexpr int lookEveryMs = 2;
/// A picture that stays for this long is the finished one.
constexpr qint64 settledMs = 1500;
constexpr qint64 giveUpMs = 60'000;

double residentMebibytes(const QProcess& process)
{
    const QString status = readFile(QString("/proc/%1/status").arg(process.processId()));
    return QRegularExpression(R"(VmRSS:\s*(\d+))").match(status).captured(1).toDouble() / 1024;
}

} // namespace

VirtualDisplay::VirtualDisplay() : screen_(home_.filePath("Xvfb_screen0"))
{
    server_.start("Xvfb", {"-screen", "0", QString("%1x%2x24").arg(width).arg(height), "-fbdir",
                           home_.path(), "-nolisten", "tcp", "-noreset", "-displayfd", "1"});
    if (!server_.waitForReadyRead() || !screen_.open(QIODevice::ReadOnly))
        throw Error("Xvfb did not start.");
    name_ = ':' + server_.readLine().trimmed();
    // The file is an XWD image, which ends with its pixels.
    const qsizetype size = width * height * bytesPerPixel;
    pixels_ = reinterpret_cast<const char*>(screen_.map(screen_.size() - size, size));
}

VirtualDisplay::~VirtualDisplay()
{
    server_.terminate();
    server_.waitForFinished();
}

QProcessEnvironment VirtualDisplay::environment() const
{
    QProcessEnvironment environment;
    environment.insert("DISPLAY", name_);
    environment.insert("LANG", "C.UTF-8");
    environment.insert("DBUS_SESSION_BUS_ADDRESS", "disabled:");
    for (const char* folder : {"HOME", "TMPDIR", "XDG_RUNTIME_DIR"})
        environment.insert(folder, home_.path());
    return environment;
}

void VirtualDisplay::writeAtHome(const QString& name, const QByteArray& bytes) const
{
    QDir(home_.path()).mkpath(QFileInfo(name).path());
    writeFile(home_.filePath(name), bytes);
}

Launch VirtualDisplay::launch(const QString& program, const QStringList& arguments)
{
    const QByteArray empty = middle();
    const QStringList geometry{"-qwindowgeometry", QString("%1x%2+0+0").arg(width).arg(height)};
    QProcess process;
    process.setProcessEnvironment(environment());
    QElapsedTimer clock;
    clock.start();
    process.start(program, geometry + arguments);

    QByteArray shown = empty;
    qint64 changedMs = 0;
    while (shown == empty || clock.elapsed() - changedMs < settledMs) {
        if (process.waitForFinished(lookEveryMs) || process.state() == QProcess::NotRunning
            || clock.elapsed() > giveUpMs)
            throw Error(program + " showed no map.");
        if (const QByteArray now = middle(); now != shown) {
            shown = now;
            changedMs = clock.elapsed();
        }
    }
    const Launch launch{double(changedMs), residentMebibytes(process)};
    process.kill();
    process.waitForFinished();
    return launch;
}

QByteArray VirtualDisplay::middle() const
{
    constexpr qsizetype left = (width - watchedSide) / 2;
    constexpr qsizetype top = (height - watchedSide) / 2;
    QByteArray rows;
    for (qsizetype y = top; y < top + watchedSide; y += watchedRowStep)
        rows.append(pixels_ + (y * width + left) * bytesPerPixel, watchedSide * bytesPerPixel);
    return rows;
}

} // namespace meikyu
