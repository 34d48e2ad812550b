#pragma once

#include "core/model/Dungeon.h"

#include <QJsonObject>

// Values that the project file and the command line's JSON spell alike. Floors count from 1.

namespace meikyu {

inline QJsonObject placeJson(Position place)
{
    return {{"x", place.x}, {"y", place.y}, {"floor", place.floor + 1}};
}

/// The place and its facing.
inline QJsonObject positionJson(Position position)
{
    QJsonObject json = placeJson(position);
    json["facing"] = directionId(position.facing);
    return json;
}

inline QJsonObject optionsJson(DungeonOptions options)
{
    return {{"thinWalls", options.thinWalls}, {"wrap", options.wraps}, {"events", options.events}};
}

} // namespace meikyu
