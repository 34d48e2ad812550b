#pragma once

#include "core/game/Session.h"
#include "core/play/proof/Proof.h"

namespace meikyu {

/// Gives the keys that make one step of a path on the engine, one at a time, as the game asks for
/// them. It reads each text, and attacks in each fight.
class Pilot {
public:
    Pilot(const Plot& plot, const PathStep& step) : plot_(plot), step_(step) {}

    const PathStep& step() const { return step_; }

    /// The game must be waiting for a key. Nothing once the step is over, or the game is.
    std::optional<char> nextKey(const Session& session);

    /// The keys that use an item, from when the bag has been opened.
    static QByteArray keysToUse(int item, const Session& session);

private:
    char keyToMove(const Session& session);

    const Plot& plot_;
    PathStep step_;
    bool hasMoved_ = false;
    QByteArray pending_;
};

} // namespace meikyu
