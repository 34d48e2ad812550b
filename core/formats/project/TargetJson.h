#pragma once

#include "core/formats/Target.h"
#include "core/formats/project/JsonNode.h"

class QDir;

namespace meikyu {

/// Paths count from `folder`. A target of an unknown format keeps all but its path as unknown
/// members.
Target readTarget(const JsonNode& node, const Dungeon& dungeon, const QDir& folder);
QJsonObject targetJson(const Target& target, const QString& projectPath);

} // namespace meikyu
