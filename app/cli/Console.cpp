#include "app/cli/Console.h"

#include "core/base/Error.h"
#include "core/formats/Files.h"

#include <QFile>
#include <QJsonDocument>

#include <cstdio>

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#endif

namespace meikyu::cli {
namespace {

constexpr int standardInput = 0;
constexpr int standardOutput = 1;

/// By descriptor, because on Windows Qt takes the end of a piped FILE for a fault.
void openStream(QFile& file, int descriptor, QIODevice::OpenMode mode)
{
#ifdef Q_OS_WIN
    _setmode(descriptor, _O_BINARY);
#endif
    if (!file.open(descriptor, mode))
        throw Error(file.errorString());
}

} // namespace

QByteArray readInput(const QString& path)
{
    if (path != standardStream)
        return readFile(path);
    QFile input;
    openStream(input, standardInput, QIODevice::ReadOnly);
    return concerning(path, [&] { return readAll(input); });
}

void writeOutput(const QString& path, const QByteArray& bytes)
{
    if (path != standardStream) {
        writeFile(path, bytes);
        return;
    }
    QFile output;
    openStream(output, standardOutput, QIODevice::WriteOnly);
    concerning(path, [&] { writeAll(output, bytes); });
}

void print(const QString& line)
{
    writeOutput(standardStream, line.toLocal8Bit() + '\n');
}

void print(const QJsonObject& json)
{
    writeOutput(standardStream, QJsonDocument(json).toJson());
}

void tell(const QString& line)
{
    std::fprintf(stderr, "%s\n", qPrintable(line));
}

} // namespace meikyu::cli
