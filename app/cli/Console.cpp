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

void openStream(QFile& file, std::FILE* stream, QIODevice::OpenMode mode)
{
#ifdef Q_OS_WIN
    _setmode(_fileno(stream), _O_BINARY);
#endif
    if (!file.open(stream, mode))
        throw Error(file.errorString());
}

} // namespace

QByteArray readInput(const QString& path)
{
    if (path != standardStream)
        return readFile(path);
    QFile input;
    openStream(input, stdin, QIODevice::ReadOnly);
    return concerning(path, [&] { return readAll(input); });
}

void writeOutput(const QString& path, const QByteArray& bytes)
{
    if (path != standardStream) {
        writeFile(path, bytes);
        return;
    }
    QFile output;
    openStream(output, stdout, QIODevice::WriteOnly);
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
