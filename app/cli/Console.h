#pragma once

#include "core/formats/Json.h"

#include <QJsonObject>
#include <QString>

namespace meikyu::cli {

/// The path that stands for standard input or output.
inline constexpr QLatin1StringView standardStream("-");

QByteArray readInput(const QString& path);
void writeOutput(const QString& path, const QByteArray& bytes);

/// Writes a line to standard output. Throws an Error if that fails.
void print(const QString& line);
void print(const QJsonObject& json);
/// Writes a line to standard error.
void tell(const QString& line);

} // namespace meikyu::cli
