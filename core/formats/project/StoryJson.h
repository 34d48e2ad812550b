#pragma once

#include "core/formats/project/JsonNode.h"
#include "core/model/story/Story.h"

namespace meikyu {

/// Reads the project's `story`: all of it but the scripts, which are on the floors.
Story readStory(const JsonNode& node);
QJsonObject storyJson(const Story& story);

} // namespace meikyu
