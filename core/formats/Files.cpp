#include "core/formats/Files.h"

#include "core/model/Error.h"
#include "core/model/Limits.h"

#include <QFile>
#include <QFileInfo>
#include <QSaveFile>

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

void checkFileSize(qint64 size)
{
    if (size > maxFileBytes)
        throw Error(Tr::tr("The file is larger than the limit of %1 MiB.").arg(maxFileBytes >> 20));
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
    checkFileSize(device.size());
    QByteArray bytes = device.read(device.size());
    // Pipes have no size, so the limit is also checked as the bytes arrive.
    for (QByteArray more; !(more = device.read(1 << 16)).isEmpty();) {
        bytes += more;
        checkFileSize(bytes.size());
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
        // A device or a pipe is written to; QSaveFile would put a plain file in its place.
        if (const QFileInfo target(path); target.exists() && !target.isFile()) {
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

bool isSameFile(const QString& one, const QString& other)
{
    return QFileInfo::exists(one) && QFileInfo(one) == QFileInfo(other);
}

} // namespace meikyu
