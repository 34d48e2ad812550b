#pragma once

#include "core/formats/project/JsonNode.h"
#include "core/model/Dungeon.h"

namespace meikyu {

/// The items, monsters and places that a file may name.
struct ScriptScope {
    Story story;
    QSize size;
    int floorCount;

    static ScriptScope of(const Dungeon& dungeon)
    {
        return {dungeon.story().value_or(Story()), dungeon.size(), dungeon.floorCount()};
    }
};

/// A cell's x and y, which must be within the dungeon.
QPoint readPoint(const JsonNode& node, const ScriptScope& scope);
/// The same, with a floor and perhaps a facing.
Position readPosition(const JsonNode& node, const ScriptScope& scope);
/// The id of one of the story's items or monsters.
QString readId(const JsonNode& node, Operand sort, const ScriptScope& scope);

/// Reads `touch`, `enter` and `becomes`.
StoryEvent readStoryEvent(const JsonNode& node, const ScriptScope& scope);
/// Those three members.
QJsonObject storyEventJson(const StoryEvent& event);

} // namespace meikyu
