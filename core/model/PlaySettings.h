#pragma once

#include "core/model/Kind.h"

namespace meikyu {

/// How play mode and the starter game roll for monsters.
struct PlaySettings {
    /// Percent for each step into rare, common and frequent monsters.
    std::array<int, monsterRateCount> chances{5, 15, 35};
    int seed = 1; ///< For play mode only.

    int chanceOn(Kind kind) const
    {
        return isMonsterZone(kind) ? chances[infoOf(kind).monsterRate] : 0;
    }

    bool operator==(const PlaySettings&) const = default;
};

} // namespace meikyu
