#pragma once

#include "core/play/Search.h"

// Routes never pass through a random warp, and never count on where one lands.

namespace meikyu {

inline constexpr int unreachable = -1;

enum class FalseWalls : std::uint8_t { Used, Avoided };

/// The fewest steps from `start` to each cell, or `unreachable`.
CellMap<int> distancesFrom(const Dungeon& dungeon, Position start,
                           FalseWalls falseWalls = FalseWalls::Used, const Progress& progress = {});

using Route = QList<Link>;

/// A route with the fewest steps, if there is any. Turns are not steps; a climb is one.
std::optional<Route> findRoute(const Dungeon& dungeon, Position from, Position to,
                               const Progress& progress = {});

/// The mean number of encounters on a walk along the route.
double expectedEncounters(const Dungeon& dungeon, const Route& route);

/// "Steps: 12. Expected encounters: 0.95".
QString routeSummary(const Dungeon& dungeon, const std::optional<Route>& route);

} // namespace meikyu
