#pragma once

#include "core/model/Limits.h"

#include <QByteArray>
#include <QString>

class QFileDevice;

namespace meikyu {

/// The whole file. Throws an Error if it cannot be read or is past the size limit.
QByteArray readFile(const QString& path);
QByteArray readAll(QFileDevice& device);

/// Replaces the file in one step, or throws an Error and leaves the old file whole.
void writeFile(const QString& path, const QByteArray& bytes);
void writeAll(QFileDevice& device, const QByteArray& bytes);

/// True for a device, a pipe, or a name for an open descriptor, such as /dev/stdout. These are
/// written to, and never replaced.
bool isStream(const QString& path);
/// Throws an Error if a file of this size could not be read.
void checkFileSize(qint64 size, qint64 limit = maxFileBytes);

} // namespace meikyu
