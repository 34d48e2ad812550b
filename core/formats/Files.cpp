#include "core/formats/Files.h"

#include "core/base/Error.h"
#include "core/import/Recognise.h"
#include "core/model/Limits.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>
#include <QSaveFile>

#include <optional>

namespace meikyu {
namespace {

Error cannotRead(const QFileDevice& device)
{
    return Error(Tr::tr("Cannot read the file: %1").arg(device.errorString()));
}

Error cannotWrite(const QFileDevice& device)
{
    return Error(Tr::tr("Cannot write the file: %1").arg(device.errorString()));
}

/// The descriptor that a path names. Opening such a path afresh would empty the file behind it.
std::optional<int> descriptorNamedBy(const QString& path)
{
    static const QRegularExpression numbered(R"(^/(?:dev|proc/self)/fd/(\d{1,9})$)");
    const QString name = QDir::cleanPath(path);
    if (name == "/dev/stdout" || name == "/dev/stderr")
        return name == "/dev/stdout" ? 1 : 2;
    const auto match = numbered.match(name);
    if (match.hasMatch())
        return match.captured(1).toInt();
    // A link that goes round in a circle leads to no file.
    const QFileInfo file(path);
    return file.isSymbolicLink() && file.exists() ? descriptorNamedBy(file.symLinkTarget())
                                                  : std::nullopt;
}

void openAndWrite(QFileDevice& file, const QByteArray& bytes)
{
    if (!file.open(QIODevice::WriteOnly))
        throw cannotWrite(file);
    writeAll(file, bytes);
}

} // namespace

QByteArray readAll(QFileDevice& device)
{
    constexpr qint64 signatureLength = 16;
    const qint64 limit = containerOf(device.peek(signatureLength)) == Container::Sound
                           ? maxRecordingBytes
                           : maxFileBytes;
    checkFileSize(device.size(), limit);
    QByteArray bytes = device.read(device.size());
    // Pipes have no size, so the limit is also checked as the bytes arrive.
    for (QByteArray more; !(more = device.read(1 << 16)).isEmpty();) {
        bytes += more;
        checkFileSize(bytes.size(), limit);
    }
    if (device.error() != QFileDevice::NoError)
        throw cannotRead(device);
    return bytes;
}

QByteArray readFile(const QString& path)
{
    return concerning(path, [&] {
        QFile file(path);
        if (!file.open(QIODevice::ReadOnly))
            throw cannotRead(file);
        return readAll(file);
    });
}

void writeAll(QFileDevice& device, const QByteArray& bytes)
{
    // The flush matters: in Qt 6.4, QSaveFile::commit() ignores a failure to write its buffer.
    if (device.write(bytes) != bytes.size() || !device.flush())
        throw cannotWrite(device);
}

void writeFile(const QString& path, const QByteArray& bytes)
{
    concerning(path, [&] {
        if (const std::optional<int> descriptor = descriptorNamedBy(path)) {
            QFile stream;
            if (!stream.open(*descriptor, QIODevice::WriteOnly))
                throw cannotWrite(stream);
            writeAll(stream, bytes);
            return;
        }
        if (isStream(path)) {
            QFile device(path);
            openAndWrite(device, bytes);
            return;
        }
        QSaveFile file(path);
        openAndWrite(file, bytes);
        if (!file.commit())
            throw cannotWrite(file);
    });
}

bool isStream(const QString& path)
{
    const QFileInfo file(path);
    return descriptorNamedBy(path) || (file.exists() && !file.isFile());
}

void checkFileSize(qint64 size, qint64 limit)
{
    if (size > limit)
        throw Error(Tr::tr("The file is larger than the limit of %1 MiB.").arg(limit >> 20));
}

} // namespace meikyu
