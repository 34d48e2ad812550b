#pragma once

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

/// True if both paths name one existing file.
bool isSameFile(const QString& one, const QString& other);

} // namespace meikyu
