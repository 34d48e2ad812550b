#pragma once

#include "core/formats/Format.h"

#include <QFileInfo>

// The project file holds everything about a project, as JSON with one line for each map row.
// docs/formats.md describes its members.

namespace meikyu {

inline constexpr int projectVersion = 2;
inline constexpr QLatin1StringView projectExtension("meikyu");
/// Stands for a project where the command line takes the id of a format.
inline constexpr QLatin1StringView projectId("project");

inline bool isProjectPath(const QString& path)
{
    return QFileInfo(path).suffix().compare(projectExtension, Qt::CaseInsensitive) == 0;
}

inline bool isProjectId(const QString& id)
{
    return id.compare(projectId, Qt::CaseInsensitive) == 0;
}

/// Reads this version or an earlier one. The notes name what is kept without being understood.
Imported readProject(const Input& input);
/// The bytes to save at `path`. Throws an Error rather than give bytes that could not be opened.
QByteArray projectBytes(const Project& project, const QString& path = {});

} // namespace meikyu
