#pragma once

#include "core/model/Cell.h"

// Meikyu's own Tiled maps have its remark as the property "meikyu". Each floor is a layer of cells,
// then with thin walls one of north edges and one of west edges, and then any events as objects.

namespace meikyu {

namespace tiled {

inline constexpr QLatin1StringView remarkProperty("meikyu");
/// The tileset has a tile for each cell byte, and then for each kind on a north and on a west edge.
inline constexpr quint32 firstCellTile = 1;
inline constexpr quint32 firstNorthTile = firstCellTile + 256;
inline constexpr quint32 firstWestTile = firstNorthTile + kindCount;
inline constexpr quint32 tileCount = firstWestTile + kindCount - firstCellTile;
inline constexpr int tileSide = 16;

} // namespace tiled

} // namespace meikyu
