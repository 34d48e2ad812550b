#pragma once

#include "core/play/proof/Undoing.h"

namespace meikyu::proof {

/// What sort of step an exit is.
enum class Nature : std::uint8_t {
    Impossible,
    /// It changes nothing, and the party can walk back. Such exits merge districts for as long as
    /// they are open.
    Stroll,
    /// It can only help: it adds to variables of which more is never worse, and the party can walk
    /// back. Taking it at once loses no ending.
    Gift,
    /// It leaves every gift that was in reach still in reach: a lever, or a key spent on a door.
    Harmless,
    /// It may not: a chute, or a wall that closes. A player who takes it may have left gifts
    /// behind.
    Risky,
};

/// Sorts the exits. `crowded` marks the items that the bag has been found too full for, and that
/// may be taken away: of those, one more now can mean one fewer later.
std::vector<Nature> naturesOf(const Plot& plot, const Districts& districts, const Undoing& undoing,
                              const std::vector<bool>& crowded);

} // namespace meikyu::proof
